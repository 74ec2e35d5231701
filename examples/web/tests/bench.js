// Prints perft in millions of leaves a second, beside chess.js: medians of five alternating runs.
import { Chess as Peer } from "chess.js";
import { Chess } from "../../../build/web/site/bitgames/index.js";

const positions = {
  start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  kiwipete: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
};

function speed(position, depth) {
  const start = performance.now();
  return Number(position.perft(depth)) / (performance.now() - start) / 1000;
}

for (const [name, fen] of Object.entries(positions)) {
  const [ours, peer] = [new Chess({ fen }), new Peer(fen)];
  if (Number(ours.perft(3)) !== peer.perft(3)) throw new Error(`the counts of ${name} differ`);
  const runs = Array.from({ length: 5 }, () => [speed(ours, 5), speed(peer, 4)]);
  const [a, b] = [0, 1].map((who) => runs.map((run) => run[who]).sort((x, y) => x - y)[2]);
  console.log(`${name}: ${a.toFixed(0)}, chess.js ${b.toFixed(2)}, ratio ${(a / b).toFixed(0)}`);
}

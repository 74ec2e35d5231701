// The module alone, in Node.
import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../../", import.meta.url);
const { BitgamesError, Chess, Gomoku, Pgn, Searcher, Sgf, openings, rules } = await import(
  new URL("build/web/site/bitgames/index.js", root)
);

test("the manual's example runs, and fits the declarations", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(new URL("docs/web.md", root), "utf8"));
  const file = fileURLToPath(new URL("build/web/example.mjs", root));
  writeFileSync(file, example.replace("./bitgames/", "./site/bitgames/"));
  expect(execFileSync("node", [file], { encoding: "utf8" })).toContain("Qh4#");
  const options = "--ignoreConfig --noEmit --strict --checkJs --module nodenext --target es2022";
  execFileSync("npx", ["tsc", ...options.split(" "), file], { stdio: "inherit" });
});

test("chess has the library's rules", () => {
  const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
  expect(new Chess({ fen: kiwipete }).perft(4)).toBe(4085603n);
  expect(new Chess({ chess960: 0 }).fen).toMatch(/^bbqnnrkr/);
  const position = new Chess().play("1. f3 e5 2. g4 Qh4");
  expect([position.result, position.ending, position.check]).toEqual([
    "black wins",
    "checkmate",
    "e1",
  ]);
  expect(position.undo().history()).toEqual(["f2f3", "e7e5", "g2g4"]);
  expect(new Searcher("chess").search(position.play("Qh4"), { depth: 1 }).moves).toEqual([]);
});

test("the rules and openings are all those of the headers", () => {
  const count = (header, name) => {
    const text = readFileSync(new URL(`include/bitgames/${header}`, root), "utf8");
    return new RegExp(`enum ${name} {(.*?)}`, "s").exec(text)[1].match(/^ +BG_/gm).length;
  };
  expect(rules).toHaveLength(count("gomoku.h", "bg_gomoku_rule"));
  expect(openings).toHaveLength(count("gomoku_opening.h", "bg_gomoku_opening"));
  for (const rule of rules) expect(new Gomoku({ rule }).rule).toBe(rule);
  for (const opening of openings)
    expect(new Gomoku({ rule: "renju", opening }).opening).toBe(opening);
});

test("a mistake throws its cause and changes nothing", () => {
  const position = new Chess();
  expect(() => position.play("e4 e4")).toThrow(BitgamesError);
  expect(() => position.undo()).toThrow(/undo/);
  expect(position.history()).toEqual([]);
  expect(() => new Gomoku({ size: 23 })).toThrow(BitgamesError);
  expect(() => new Gomoku({ rule: "go" })).toThrow(/go/);
  expect(() => new Searcher("gomoku").search(position, {})).toThrow(TypeError);
  expect(() => new Searcher("chess").search(position, { nodes: -1 })).toThrow(RangeError);
  expect(() => Sgf.of(position)).toThrow(TypeError);
  position.free();
  position.free();
  expect(() => position.moves()).toThrow(/freed/);
});

test("poll stops each long call", () => {
  const after = (polls) => () => --polls < 0;
  const position = new Chess().play("e4");
  expect(position.moves()).toContain(
    new Searcher("chess").search(position, { poll: after(5) }).moves[0],
  );
  expect(() => position.perft(12, after(5))).toThrow(/stopped/);
  expect(Pgn.of(position).review({ depth: 99, poll: after(5) })).toContain("<svg");
  const board = new Gomoku({ rule: "standard", opening: "swap2" });
  const searcher = new Searcher("gomoku");
  board.play(searcher.place(board, { nodes: 1e12, poll: after(5) }).join(" "));
  expect(board.history()).toHaveLength(3);
  expect(board.choices()).toContain(searcher.choose(board, { nodes: 1e12, poll: after(5) }));
});

test("a callback's exception ends the search cleanly", () => {
  const [position, searcher] = [new Chess(), new Searcher("chess")];
  const progress = () => position.san("e5");
  expect(() => searcher.search(position, { progress })).toThrow(/e5/);
  expect(position.fen).toBe(new Chess().fen);
  expect(searcher.search(position, { depth: 3 }).depth).toBe(3);
});

test("a record follows a new line, and keeps the old one", () => {
  const game = Pgn.read("1. e4 {best} e5 2. Nf3 1-0");
  game.follow(game.end());
  expect(game.result).toBe("white wins");
  game.follow(game.end().undo());
  expect(game.write()).toContain("1. e4 {best} 1... e5 (1... e5 2. Nf3) *");
  const psq = Sgf.read("Piskvorky 20x20, 11:11, 0\n10,10,0\n11,11,0\n");
  expect([psq.end().size, psq.end().history()]).toEqual([20, ["j11", "k10"]]);
});

/** All that takes time, and so runs in the worker. */
import { Chess, Pgn, Searcher, Sgf } from "../bitgames/index.js";
import type { GomokuOptions, Kind, Limits, Line } from "../bitgames/index.js";
import { type Board, Game, type State, describe, stateOf } from "./game.js";

export interface Context {
  /** Whether to stop. */
  poll: () => boolean;
  /** Shows the work so far. */
  tell: (text: string) => void;
}

const REVIEW_MILLISECONDS = 150;
const MOST_PLIES = 2000;
const MOST_CHARACTERS = 1_000_000;
const searchers: Partial<Record<Kind, Searcher>> = {};

function searcherFor(kind: Kind): Searcher {
  return (searchers[kind] ??= new Searcher(kind));
}

function summary(board: Board, line: Line): string {
  const forWhite = board.turn === "white" ? 1 : -1;
  const leader = (lead: number): string => (lead * forWhite > 0 ? "White" : "Black");
  const verdict = line.mate
    ? `${leader(line.mate)} wins in ${Math.ceil(Math.abs(line.mate) / 2)}`
    : `${leader(line.score)} +${(Math.abs(line.score) / 100).toFixed(2)}`;
  const work = `depth ${line.depth} · ${line.nodes.toLocaleString("en")} nodes`;
  return `${line.score ? verdict : "Even"} · ${work}\n${describe(board, line.moves)}`;
}

function decide(board: Board, limits: Limits): string[] {
  const searcher = searcherFor(board.kind);
  if (board instanceof Chess || board.task === "move")
    return searcher.search(board, limits).moves.slice(0, 1);
  return board.task === "place" ? searcher.place(board, limits) : [searcher.choose(board, limits)];
}

/** The engine's next steps. */
function think(
  { state, limits }: { state: State; limits: Limits },
  { poll, tell }: Context,
): string[] {
  const game = new Game(state);
  try {
    return decide(game.board, {
      ...limits,
      poll,
      progress: (line) => tell(summary(game.board, line)),
    });
  } finally {
    game.free();
  }
}

function review(state: State, { poll, tell }: Context): State {
  const game = new Game(state);
  try {
    const progress = (done: number): void => tell(`Reviewing: ${Math.round(100 * done)}%`);
    const graph = game.record.review({ milliseconds: REVIEW_MILLISECONDS, poll, progress });
    return { ...state, graph, record: game.record.write() };
  } finally {
    game.free();
  }
}

export interface Source {
  bytes: Uint8Array;
  /** Of the file, or "". */
  name: string;
  number: number;
  chess960: boolean;
  /** Bare moves, such as "e4 e5", could be of either game. */
  kind: Kind;
  gomoku: GomokuOptions;
}

/** Tells the formats apart by name or by their start. A reader's own message explains the rest. */
function formatOf(name: string, bytes: Uint8Array): Kind | "fen" | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 1000));
  if (/\.(sgf|psq)$/i.test(name) || /^\s*(\(\s*;|Piskvor)/.test(start)) return "gomoku";
  if (/\.pgn$/i.test(name) || /^\s*\[\s*\w+\s*"/m.test(start)) return "chess";
  return /^\s*\S*(\/\w+){4}/.test(start) ? "fen" : undefined;
}

function read(source: Source, warn: (text: string) => void): Pgn | Sgf {
  const { bytes, name, number, chess960, kind, gomoku } = source;
  const options = { index: number - 1, warn };
  switch (formatOf(name, bytes) ?? kind) {
    case "fen": {
      const fen = new TextDecoder()
        .decode(bytes)
        .trim()
        .split(/\s*[\r\n]\s*/)[options.index];
      if (fen === undefined) throw new Error(`there is no FEN number ${number}`);
      return Pgn.of(new Chess({ fen, chess960 }));
    }
    case "chess":
      return Pgn.read(bytes, options);
    case "gomoku":
      return Sgf.read(bytes, { ...options, ...gomoku });
  }
}

function open(source: Source): { state: State; warnings: string[] } {
  const warnings: string[] = [];
  const record = read(source, (text) => warnings.push(text));
  const state = stateOf(record);
  record.free();
  if (state.steps.length > MOST_PLIES || state.record.length > MOST_CHARACTERS)
    throw new RangeError(`this page takes games of up to ${MOST_PLIES} plies and 1 MB`);
  return { state, warnings: warnings.slice(0, 3) };
}

export const jobs = { think, review, open };
export type Jobs = typeof jobs;

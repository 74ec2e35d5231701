/** libbitgames for browsers, workers and Node. Importing it loads bitgames.wasm from beside it. */
export { Chess, type ChessOptions } from "./chess.js";
export { Gomoku, choices, openings, rules } from "./gomoku.js";
export type { Choice, GomokuOptions, Opening, Rule, Task } from "./gomoku.js";
export type { Color, Kind, Position, Result } from "./position.js";
export {
  type GameRecord,
  type Note,
  Pgn,
  type ReadOptions,
  type ReviewOptions,
  Sgf,
} from "./records.js";
export { type Limits, type Line, Searcher } from "./searcher.js";
export { BitgamesError } from "./wasm.js";

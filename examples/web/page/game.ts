/** The game on the page: a record, the steps played from its start, and a place among them. */
import { Chess, Gomoku, Pgn, Sgf, choices } from "../bitgames/index.js";
import type { GameRecord, Kind, Note, Opening, Result } from "../bitgames/index.js";

/** All of a game as plain data, for storage and for the worker. */
export interface State {
  kind: Kind;
  /** PGN or SGF, with the start position and whatever a file or a review has brought. */
  record: string;
  opening: Opening;
  /** The moves, and the choices of a swap opening. */
  steps: string[];
  /** How many of them are on the board. The rest can be redone. */
  cursor: number;
  /** The SVG from a review of these steps. */
  graph?: string;
}

export type Board = Chess | Gomoku;

/** A game's first state, at the end of its record. */
export function stateOf(record: Pgn | Sgf, opening: Opening = "free"): State {
  const end = record.end();
  const steps = end.history();
  return { kind: end.kind, record: record.write(), opening, steps, cursor: steps.length };
}

function choiceOf(step: string): (typeof choices)[number] | undefined {
  return choices.find((choice) => choice === step);
}

function take(board: Board, step: string): void {
  const choice = choiceOf(step);
  if (choice && board instanceof Gomoku) board.choose(choice);
  else board.play(step);
}

/** Who is to act: 0 if it is the player who begins an ordinary game, or 1. */
export function playerAt(board: Board): number {
  return board instanceof Gomoku ? board.player : Number(board.turn === "black");
}

/** The page claims a draw as soon as it can be claimed. */
export function resultAt(board: Board): Result {
  return board instanceof Chess && board.ending && board.result === "ongoing"
    ? "draw"
    : board.result;
}

/** How a step is shown, before it is taken. */
function labelOf(board: Board, step: string, isFirst: boolean): string {
  if (board instanceof Gomoku)
    return choiceOf(step)
      ? `(${step.replace("-", " ")})`
      : `${board.history().length + 1}. ${step}`;
  const dots = board.turn === "white" ? ". " : "… ";
  return (board.turn === "white" || isFirst ? `${board.moveNumber}${dots}` : "") + board.san(step);
}

/** A line of the engine as people write it. */
export function describe(board: Board, steps: string[]): string {
  if (board instanceof Gomoku)
    return steps.map((step) => (choiceOf(step) ? step.replace("-", " ") : step)).join(" ");
  const labels = steps.map((step, index) => {
    const label = labelOf(board, step, index === 0);
    board.play(step);
    return label;
  });
  steps.forEach(() => board.undo());
  return labels.join(" ");
}

/** The game after some number of steps. */
export interface Stop extends Note {
  /** Of the last step. */
  label: string;
  player: number;
  plies: number;
}

export class Game {
  readonly record: GameRecord<Board>;
  /** At the cursor. */
  readonly board: Board;
  /** One more than there are steps. */
  readonly stops: Stop[] = [];

  constructor(readonly state: State) {
    this.record = state.kind === "chess" ? Pgn.read(state.record) : Sgf.read(state.record);
    const end = this.#boardAfter([]);
    const stops = [{ label: "", player: playerAt(end), plies: 0 }];
    let plies = 0;
    for (const [index, step] of state.steps.entries()) {
      const label = labelOf(end, step, index === 0);
      take(end, step);
      if (!choiceOf(step)) plies++;
      stops.push({ label, player: playerAt(end), plies });
    }
    const notes = this.record.notes(end);
    this.record.follow(end, resultAt(end));
    this.stops = stops.map((stop) => ({ comment: "", glyph: "", ...notes[stop.plies], ...stop }));
    this.board = this.#boardAfter(state.steps.slice(0, state.cursor));
    end.free();
  }

  #boardAfter(steps: string[]): Board {
    const board = this.record.end();
    board.history().forEach(() => board.undo());
    if (board instanceof Gomoku) board.opening = this.state.opening;
    for (const step of steps) take(board, step);
    return board;
  }

  get isAtEnd(): boolean {
    return this.state.cursor === this.state.steps.length;
  }

  /** The state after more steps from the cursor. What could be redone stays if they lead into it. */
  after(more: string[]): State {
    const { steps, cursor } = this.state;
    const played = [...steps.slice(0, cursor), ...more];
    const isRedo = played.every((step, index) => step === steps[index]);
    const line = isRedo ? {} : { steps: played, graph: undefined };
    return { ...this.state, ...line, cursor: played.length };
  }

  free(): void {
    this.record.free();
    this.board.free();
  }
}

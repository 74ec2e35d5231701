import { type Choice, type Gomoku, choices } from "./gomoku.js";
import { type Kind, type Position, named } from "./position.js";
import { Handle, attempt, call, listening, output } from "./wasm.js";

/** As `bg_search_result`. Scores are for the side to move. */
export interface Line {
  /** The move to play, and those that are expected after it. Empty if there is no legal move. */
  moves: string[];
  score: number;
  /** Plies to a forced win, or minus those to a forced loss; otherwise 0. */
  mate: number;
  /** The share of the point to be expected, from 0 to 1. */
  chance: number;
  depth: number;
  nodes: number;
  milliseconds: number;
}

/** As `bg_search_options`. With no limit, only `poll` or a proof ends a search. */
export interface Limits {
  milliseconds?: number;
  nodes?: number;
  depth?: number;
  /** From 1 to 10, which is full strength. */
  level?: number;
  /** A rating to play at, in place of `level`. */
  elo?: number;
  variety?: number;
  seed?: number;
  /** Called about every millisecond. True stops the search, which keeps its best move. */
  poll?: () => boolean;
  /** Called at each depth. It may read the position, but not change it. */
  progress?: (line: Line) => void;
}

function unsigned(value = 0): bigint {
  if (!(value >= 0)) throw new RangeError(`${String(value)} is not 0 or more`);
  return BigInt(Math.ceil(Math.min(value, Number.MAX_SAFE_INTEGER)));
}

/** @internal */
export function optionsOf(limits: Limits): number {
  const { milliseconds, nodes, depth = 0, level = 0, elo = 0, variety = 0, seed } = limits;
  const budget = [unsigned(milliseconds), unsigned(nodes), depth];
  return call("web_limits", ...budget, level, elo, variety, unsigned(seed));
}

/** The engine of one game, with a table of 16 MiB. Its calls block: in a page, use a worker. */
export class Searcher extends Handle {
  constructor(readonly kind: Kind) {
    super(output("web_searcher_create", kind === "chess"), "bg_searcher_destroy");
  }

  #arguments(position: Position, limits: Limits): [this, Position, number] {
    return [this, position.as(this.kind), optionsOf(limits)];
  }

  search(position: Position, limits: Limits): Line {
    const finals: Line[] = [];
    const line = (isFinal: boolean, pv: number[], figures: number[]): void => {
      const [score = 0, mate = 0, chance = 0, depth = 0, nodes = 0, milliseconds = 0] = figures;
      const moves = pv.map((move) => position.nameOf(move));
      const found = { moves, score, mate, chance, depth, nodes, milliseconds };
      if (isFinal) finals.push(found);
      else limits.progress?.(found);
    };
    listening({ poll: limits.poll, line }, () => {
      attempt("web_search", ...this.#arguments(position, limits));
    });
    return named(finals, 0);
  }

  /** Proposes stones that leave neither side ahead, for the task "place". It plays none. */
  place(board: Gomoku, limits: Limits): string[] {
    const plies = board.history().length;
    listening({ poll: limits.poll }, () => {
      attempt("opening_place", ...this.#arguments(board, limits));
    });
    const stones = board.history().slice(plies);
    stones.forEach(() => board.undo());
    return stones;
  }

  /** Proposes one of the board's `choices()`. */
  choose(board: Gomoku, limits: Limits): Choice {
    const choose = (): number => output("opening_choose", ...this.#arguments(board, limits));
    return named(choices, listening({ poll: limits.poll }, choose));
  }

  /** Forgets all earlier searches. */
  reset(): void {
    attempt("bg_searcher_reset", this);
  }
}

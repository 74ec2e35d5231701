import { type Color, Position, colors, named } from "./position.js";
import { attempt, call, list, output, string, text } from "./wasm.js";

export const rules = ["outer-open", "freestyle", "standard", "renju"] as const;
export const openings = ["free", "swap", "swap2", "pro", "long-pro"] as const;
export const choices = ["take-white", "take-black", "add-two"] as const;
const tasks = ["move", "place", "choose", "choose-or-add"] as const;

export type Rule = (typeof rules)[number];
export type Opening = (typeof openings)[number];
export type Choice = (typeof choices)[number];
/** To "place" is to play a stone that either player may come to own. */
export type Task = (typeof tasks)[number];

export interface GomokuOptions {
  /** Outer-open if there is none, as in the library. */
  rule?: Rule;
  /** From 5 to 22; 15 if there is none. */
  size?: number;
  opening?: Opening;
}

export class Gomoku extends Position {
  constructor({ rule = "outer-open", size = 15, opening = "free" }: GomokuOptions = {}) {
    super("gomoku", output("web_gomoku_create", output("bg_gomoku_parse_rule", rule), size));
    this.opening = opening;
  }

  /** @internal */
  nameOf(move: number): string {
    return text("bg_gomoku_write_move", this, move);
  }

  #cell(name: string): number {
    return output("bg_gomoku_parse_cell", this, name);
  }

  get rule(): Rule {
    return named(rules, call("bg_gomoku_get_rule", this));
  }

  get size(): number {
    return call("bg_gomoku_size", this);
  }

  get opening(): Opening {
    return named(openings, call("bg_gomoku_get_opening", this));
  }

  set opening(opening: Opening) {
    attempt("bg_gomoku_set_opening", this, output("bg_gomoku_parse_opening", opening));
  }

  /** What `player` has to do. */
  get task(): Task {
    return named(tasks, call("bg_gomoku_next_task", this));
  }

  /** Who is to act: 0, who placed the first stone, or 1. */
  get player(): number {
    return call("bg_gomoku_player_to_act", this);
  }

  colorOf(player: number): Color {
    return named(colors, call("bg_gomoku_player_color", this, player));
  }

  /** What a swap rule offers now. */
  choices(): Choice[] {
    return choices.slice(0, { move: 0, place: 0, choose: 2, "choose-or-add": 3 }[this.task]);
  }

  choose(choice: Choice): this {
    attempt("bg_gomoku_choose", this, choices.indexOf(choice));
    return this;
  }

  stoneAt(cell: string): Color | undefined {
    return colors[call("bg_gomoku_stone_at", this, this.#cell(cell)) - 1];
  }

  /** Why renju forbids Black a cell, such as "double three". */
  foulAt(cell: string): string | undefined {
    const foul = call("bg_gomoku_foul_at", this, this.#cell(cell));
    return foul ? string("bg_gomoku_foul_text", foul) : undefined;
  }

  winningLine(): string[] {
    return list("bg_gomoku_winning_line", this).map((cell) => this.nameOf(cell));
  }
}

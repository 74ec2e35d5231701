import { Handle, attempt, call, list, output, text } from "./wasm.js";

export type Kind = "chess" | "gomoku";
export type Color = "white" | "black";
export type Result = "ongoing" | "white wins" | "black wins" | "draw";

export const colors: readonly Color[] = ["white", "black"];
export const results: readonly Result[] = ["ongoing", "white wins", "black wins", "draw"];

/** The name of a value of one of the library's enums. */
export function named<Name>(names: readonly Name[], value: number): Name {
  const name = names[value];
  if (name === undefined) throw new RangeError(`${String(value)} is none of ${names.join(", ")}`);
  return name;
}

/** What both games share. Moves are text: `g1f3` or `e7e8q` in chess, and `h8` in gomoku. */
export abstract class Position extends Handle {
  protected constructor(
    readonly kind: Kind,
    address: number,
  ) {
    super(address, `bg_${kind}_destroy`);
  }

  /** @internal */
  abstract nameOf(move: number): string;

  /**
   * The library would take any handle on trust.
   * @internal
   */
  as(kind: Kind): this {
    if (this.kind !== kind) throw new TypeError(`this is ${this.kind}, not ${kind}`);
    return this;
  }

  /** @internal */
  get playedMoves(): number[] {
    const length = call(`bg_${this.kind}_plies`, this);
    return Array.from({ length }, (_, ply) => call(`bg_${this.kind}_move_at`, this, ply));
  }

  get turn(): Color {
    return named(colors, call(`bg_${this.kind}_side_to_move`, this));
  }

  get result(): Result {
    return named(results, call(`bg_${this.kind}_result`, this));
  }

  /** The moves that have been played. */
  history(): string[] {
    return this.playedMoves.map((move) => this.nameOf(move));
  }

  /** The legal moves. */
  moves(): string[] {
    return list(`bg_${this.kind}_moves`, this).map((move) => this.nameOf(move));
  }

  /** Gives a legal move in any notation its name in `moves()`, or throws the reason against it. */
  parse(move: string): string {
    return this.nameOf(output(`bg_${this.kind}_parse_move`, this, move));
  }

  /** Plays all the moves of a text such as `1. e4 e5`, or throws and plays none. */
  play(moves: string): this {
    attempt(`bg_${this.kind}_play_text`, this, moves);
    return this;
  }

  undo(): this {
    attempt(`bg_${this.kind}_undo`, this);
    return this;
  }

  /** A picture of the board. */
  svg(): string {
    return text(`bg_${this.kind}_write_svg`, this, 0);
  }
}

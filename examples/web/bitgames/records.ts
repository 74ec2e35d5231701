import { Chess } from "./chess.js";
import { Gomoku, type GomokuOptions } from "./gomoku.js";
import { type Position, type Result, named, results } from "./position.js";
import { type Limits, optionsOf } from "./searcher.js";
import { Handle, NONE, attempt, bytesOf, call, listening, output, string, text } from "./wasm.js";

const ROOT = 0;

export interface ReadOptions {
  /** Which game of several, from 0. */
  index?: number;
  /** Hears of what is read despite a doubt. */
  warn?: (text: string) => void;
}

export interface ReviewOptions extends Pick<Limits, "milliseconds" | "nodes" | "depth" | "poll"> {
  /** Called with the share of the work that is done, from 0 to 1. */
  progress?: (done: number) => void;
}

export interface Note {
  comment: string;
  /** Such as "?!", or "". */
  glyph: string;
}

/** A game with its tags, variations and comments, all of which survive reading and writing. */
export abstract class GameRecord<P extends Position> extends Handle {
  protected constructor(
    readonly format: "pgn" | "sgf",
    address: number,
  ) {
    super(address, `bg_${format}_destroy`);
  }

  /** A tag such as `White`, or a property of SGF's root such as `PW`; "" if there is none. */
  abstract get(name: string): string;
  abstract set(name: string, value: string): void;
  /** @internal */
  protected abstract blankPosition(): P;
  /** @internal */
  protected abstract glyph(node: number): string;
  /** @internal */
  protected abstract setResult(result: Result): void;

  #ask(query: "next" | "previous" | "move" | "last" | "find", ...values: number[]): number {
    return call(`bg_${this.format}_${query}`, this, ...values);
  }

  get result(): Result {
    return named(results, call(`bg_${this.format}_result`, this));
  }

  /** The position at the end of the main line, with that line as its history. */
  end(): P {
    const position = this.blankPosition();
    attempt(`bg_${this.format}_position`, this, this.#ask("last"), position);
    return position;
  }

  /** Where that history starts: in SGF, after the last set-up stones. */
  #start(): number {
    const end = this.end();
    let node = this.#ask("last");
    for (let plies = end.playedMoves.length; plies > 0; node = this.#ask("previous", node))
      if (this.#ask("move", node) !== NONE) plies--;
    end.free();
    return node;
  }

  /** The notes on the start, and then on each move of a position's history. */
  notes(position: P): Note[] {
    let node = this.#start();
    const nodes = [
      node,
      ...position.playedMoves.map((move) => (node = this.#ask("find", node, move))),
    ];
    return nodes.map((each) => ({
      comment: string(`bg_${this.format}_comment`, this, each),
      glyph: this.glyph(each),
    }));
  }

  /** Makes a history from the record's start its main line. The old one stays as a variation. */
  follow(position: P, result = position.result): void {
    const oldEnd = this.#ask("last");
    const moves = position.playedMoves;
    let node = this.#start();
    for (const [ply, move] of moves.entries()) {
      let next = this.#ask("find", node, move);
      if (next === NONE || (ply === moves.length - 1 && this.#goesOn(next)))
        next = output(`bg_${this.format}_add_move`, this, node, move);
      for (let up = next; up !== node; up = this.#ask("previous", up))
        attempt(`bg_${this.format}_promote`, this, up);
      node = next;
    }
    // The old result may be a resignation, which no board shows.
    if (this.#ask("last") !== oldEnd) this.setResult(result);
  }

  #goesOn(node: number): boolean {
    do node = this.#ask("next", node);
    while (node !== NONE && this.#ask("move", node) === NONE);
    return node !== NONE;
  }

  /**
   * Annotates the main line, with the limits applied to each position, and returns its graph as
   * SVG. If `poll` stops it, the first moves get no verdict.
   */
  review({ poll, progress, ...limits }: ReviewOptions = {}): string {
    listening({ poll, progress }, () =>
      attempt("web_review", this.format === "pgn", this, optionsOf(limits)),
    );
    return text("web_write_graph");
  }

  write(): string {
    return text(`bg_${this.format}_write`, this);
  }
}

export class Pgn extends GameRecord<Chess> {
  /** The record of a position's history. */
  static of(position: Chess): Pgn {
    const game = new Pgn("pgn", output("bg_pgn_create", 0));
    attempt("bg_pgn_set_history", game, position.as("chess"));
    return game;
  }

  /** Throws the cause and line of a fault. */
  static read(data: string | Uint8Array, { index = 0, warn }: ReadOptions = {}): Pgn {
    const bytes = bytesOf(data);
    return new Pgn(
      "pgn",
      listening({ warn }, () => output("web_pgn_read", bytes, bytes.length, index)),
    );
  }

  get(name: string): string {
    return string("bg_pgn_tag", this, name);
  }

  set(name: string, value: string): void {
    attempt("bg_pgn_set_tag", this, name, value || 0);
  }

  /** @internal */
  protected blankPosition(): Chess {
    return new Chess();
  }

  /** @internal */
  protected glyph(node: number): string {
    return ["", "!", "?", "!!", "??", "!?", "?!"][call("web_pgn_verdict", this, node)] ?? "";
  }

  /** @internal */
  protected setResult(result: Result): void {
    this.set("Result", named(["*", "1-0", "0-1", "1/2-1/2"], results.indexOf(result)));
  }
}

export class Sgf extends GameRecord<Gomoku> {
  /** The record of a board's history. */
  static of(board: Gomoku): Sgf {
    const game = new Sgf("sgf", output("bg_sgf_create", 0));
    attempt("bg_sgf_set_history", game, board.as("gomoku"));
    return game;
  }

  /** Also reads PSQ and move strings. `rule` and `size` serve where the record states none. */
  static read(data: string | Uint8Array, options: ReadOptions & GomokuOptions = {}): Sgf {
    const { index = 0, warn } = options;
    const bytes = bytesOf(data);
    const board = new Gomoku(options);
    try {
      return new Sgf(
        "sgf",
        listening({ warn }, () => output("web_sgf_read", bytes, bytes.length, index, board)),
      );
    } finally {
      board.free();
    }
  }

  get(name: string): string {
    return string("bg_sgf_property", this, ROOT, name);
  }

  set(name: string, value: string): void {
    attempt("bg_sgf_set_property", this, ROOT, name, value || 0);
  }

  /** @internal */
  protected blankPosition(): Gomoku {
    return new Gomoku();
  }

  /** @internal */
  protected glyph(node: number): string {
    for (const [name, glyph] of Object.entries({ TE: "!", BM: "?", IT: "!?", DO: "?!" })) {
      if (!call("bg_sgf_property", this, node, name)) continue;
      return glyph.repeat(string("bg_sgf_property", this, node, name) === "2" ? 2 : 1);
    }
    return "";
  }

  /** @internal */
  protected setResult(result: Result): void {
    this.set("RE", named(["", "W+", "B+", "0"], results.indexOf(result)));
  }
}

import { Position } from "./position.js";
import { NONE, attempt, call, listening, output, string, text, wideOutput } from "./wasm.js";

const Notation = { uci: 0, san: 1 } as const;

export interface ChessOptions {
  /** The standard start if there is none. */
  fen?: string;
  /** True castles by the rules of Chess960. A number from 0 to 959 also sets up that start. */
  chess960?: boolean | number;
}

export class Chess extends Position {
  constructor({ fen, chess960 = false }: ChessOptions = {}) {
    super("chess", output("web_chess_create", chess960 !== false));
    if (typeof chess960 === "number") attempt("bg_chess_reset_chess960", this, chess960);
    if (fen !== undefined) attempt("bg_chess_set_fen", this, fen);
  }

  /** @internal */
  nameOf(move: number): string {
    return text("bg_chess_write_move", this, move, Notation.uci);
  }

  get fen(): string {
    return text("bg_chess_write_fen", this);
  }

  get chess960(): boolean {
    return call("bg_chess_is_chess960", this) !== 0;
  }

  get moveNumber(): number {
    return call("bg_chess_move_number", this);
  }

  /** The square of the king that is in check. */
  get check(): string | undefined {
    const square = call("web_chess_checked_king", this);
    if (square === NONE) return undefined;
    return "abcdefgh".charAt(square & 7) + String((square >> 3) + 1);
  }

  /** Why the game is over or a draw can be claimed, such as "checkmate". */
  get ending(): string | undefined {
    const ending = call("bg_chess_get_ending", this);
    return ending ? string("bg_chess_ending_text", ending) : undefined;
  }

  /** A legal move in standard algebraic notation. */
  san(move: string): string {
    return text(
      "bg_chess_write_move",
      this,
      output("bg_chess_parse_move", this, move),
      Notation.san,
    );
  }

  /** Counts the lines of `depth` moves. Throws if `poll` stops it by returning true. */
  perft(depth: number, poll?: () => boolean): bigint {
    return listening({ poll }, () => wideOutput("web_chess_perft", this, depth));
  }
}

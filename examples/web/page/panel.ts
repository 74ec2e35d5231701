/** The words beside the board. */
import { Chess, Gomoku } from "../bitgames/index.js";
import { capital, find, imageUrl, make } from "./dom.js";
import { type Board, type Game, resultAt } from "./game.js";

function outcome(board: Board): string {
  const last = board.history().at(-1);
  const foul = board instanceof Gomoku && last && last !== "--" ? board.foulAt(last) : undefined;
  const reason = board instanceof Chess ? board.ending : foul;
  return capital(resultAt(board)) + (reason ? `: ${reason}` : "");
}

/** Whose turn it is and for what, or how the game has ended. */
export function statusOf(game: Game, isYours: boolean): string {
  const { board, record } = game;
  if (resultAt(board) !== "ongoing") return outcome(board);
  if (game.isAtEnd && record.result !== "ongoing")
    return `${capital(record.result)}, says the record`;
  const task = board instanceof Gomoku ? board.task : "move";
  const who = isYours ? "Your turn" : "The engine's turn";
  if (task === "place") return `${who}: place a ${board.turn} stone`;
  if (task !== "move") return `${who}: choose a colour`;
  return `${who}: ${capital(board.turn)} ${board instanceof Chess && board.check ? "is in check" : "to move"}`;
}

export function headingOf({ board, record }: Game): string {
  const names = (board instanceof Chess ? ["White", "Black"] : ["PB", "PW"]).map((tag) =>
    record.get(tag),
  );
  const players = names.some((name) => name && name !== "?")
    ? `${names.map((name) => name.slice(0, 60) || "?").join(" – ")} · `
    : "";
  if (board instanceof Chess) return players + (board.chess960 ? "Chess960" : "Chess");
  const opening = board.opening === "free" ? "" : `, ${board.opening}`;
  return `${players}Gomoku: ${board.rule}${opening}, ${board.size}×${board.size}`;
}

/** What to call the two players. Under a swap rule they are not the colours. */
export function sidesOf(board: Board): string[] {
  if (board instanceof Chess) return ["White", "Black"];
  return board.opening.startsWith("swap") ? ["First", "Second"] : ["Black", "White"];
}

/** Of PGN's commands, such as [%clk 0:01:00], only an evaluation is worth showing. */
function withoutCommands(comment: string): string {
  return comment
    .replace(/\[%eval ([-+#.\d]+)(,\d+)?\]/, "Evaluation: $1.")
    .replace(/\[%[^[\]]*\]/g, "")
    .trim();
}

export function showMoves({ stops, state }: Game, goTo: (cursor: number) => void): void {
  const list = find(HTMLElement, "#moves");
  const hadFocus = list.contains(document.activeElement);
  const buttons = stops.slice(1).map(({ label, glyph }, index) => {
    const isCurrent = index + 1 === state.cursor;
    const onclick = (): void => goTo(index + 1);
    return make(
      "button",
      { onclick, ariaCurrent: String(isCurrent), tabIndex: isCurrent ? 0 : -1 },
      label + glyph,
    );
  });
  list.replaceChildren(...buttons.map((button) => make("li", {}, button)));
  const current = buttons[state.cursor - 1];
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  if (hadFocus) current?.focus();
  find(HTMLElement, "#comment").textContent = withoutCommands(stops[state.cursor]?.comment ?? "");
}

export function showGraph({ stops, state }: Game, goTo: (cursor: number) => void): void {
  const image = find(HTMLImageElement, "#graph");
  image.hidden = !state.graph;
  if (state.graph) image.src = imageUrl(state.graph);
  image.onclick = ({ offsetX }) => {
    // review.h: the plies lie from 6% to 98% of the width.
    const share = Math.min(1, Math.max(0, (offsetX / image.width - 0.06) / 0.92));
    const ply = Math.round(share * (stops.at(-1)?.plies ?? 0));
    goTo(stops.findIndex(({ plies }) => plies === ply));
  };
}

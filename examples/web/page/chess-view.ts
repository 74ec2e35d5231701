/** The chess board: gchessboard, with the library's rules and pieces. */
import type { GChessBoardElement, MoveEndEvent, MoveStartEvent, Square } from "gchessboard";
import { Chess } from "../bitgames/index.js";
import { find, imageUrl, make } from "./dom.js";
import type { View } from "./view.js";

// The package's declarations use this type, but leave it out.
declare global {
  interface ChessBoardEventMap {
    movestart: CustomEvent<MoveStartEvent>;
    moveend: CustomEvent<MoveEndEvent>;
  }
}

const elementType = customElements.get("g-chess-board") as typeof GChessBoardElement;
const element = find(elementType, "#chess");
const dialog = find(HTMLDialogElement, "#promotion-dialog");
let moves: string[] = [];
let onMove: View["onMove"];

function squaresOf(move: string): { from: Square; to: Square } {
  return { from: move.slice(0, 2) as Square, to: move.slice(2, 4) as Square };
}

/** Cuts the pieces out of the library's picture of the start position. */
function pieceImages(): Map<string, string> {
  const picture = new DOMParser().parseFromString(new Chess().svg(), "image/svg+xml");
  const pieces = Array.from(picture.querySelectorAll("defs > g"), (piece): [string, string] => {
    const shape = new XMLSerializer().serializeToString(piece);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" stroke-linejoin="round" stroke-linecap="round">${shape}</svg>`;
    return [piece.id.toLowerCase(), `url("${imageUrl(svg)}")`];
  });
  return new Map(pieces);
}

const images = pieceImages();
const rules = Array.from(
  images,
  ([name, image]) => `#chess::part(piece-${name}) { background-image: ${image} }`,
);
document.head.append(make("style", {}, ...rules));

function askPromotion(move: string, color: string): void {
  for (const button of dialog.querySelectorAll("button"))
    button.style.backgroundImage = images.get(color.charAt(0) + button.value) ?? "";
  dialog.returnValue = "";
  dialog.onclose = () => onMove(dialog.returnValue ? move + dialog.returnValue : undefined);
  dialog.showModal();
}

let selected: Square | undefined;

element.addEventListener("movestart", ({ detail: { from, setTargets } }) => {
  selected = from;
  setTargets(moves.filter((move) => move.startsWith(from)).map((move) => squaresOf(move).to));
});

// Pressing another piece takes that one up, unless it is a target.
element.addEventListener(
  "pointerdown",
  (event) => {
    const square = (event.composedPath()[0] as HTMLElement).dataset.square ?? "";
    if (
      selected &&
      square !== selected &&
      !moves.some((move) => move.startsWith(`${selected ?? ""}${square}`))
    )
      element.cancelMove();
  },
  { capture: true },
);

element.addEventListener("moveend", ({ detail: { from, to, piece } }) => {
  // The element moves the piece after this event.
  queueMicrotask(() => {
    if (moves.includes(from + to)) onMove(from + to);
    else askPromotion(from + to, piece.color);
  });
});

export function showChess(position: Chess, view: View): void {
  moves = view.isOpen ? position.moves() : [];
  onMove = view.onMove;
  const orientation = view.flipped ? "black" : "white";
  if (element.orientation !== orientation) element.orientation = orientation;
  element.turn = position.turn;
  element.fen = position.fen;
  element.arrows = view.hint.map(squaresOf);

  const last = position.history().at(-1);
  const marks = last
    ? Object.values(squaresOf(last)).map((slot) => make("div", { slot, className: "moved" }))
    : [];
  if (position.check) marks.push(make("div", { slot: position.check, className: "check" }));
  element.replaceChildren(...marks);
}

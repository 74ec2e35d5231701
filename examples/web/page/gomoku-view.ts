/** The gomoku board: a button for each cell. */
import type { Gomoku } from "../bitgames/index.js";
import { find, make } from "./dom.js";
import type { View } from "./view.js";

const element = find(HTMLElement, "#gomoku");
const arrows: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** As they stand on the screen, from the top left. */
let rows: HTMLButtonElement[][] = [];
let layout = "";

function makeCell(name: string, x: number, y: number): HTMLButtonElement {
  const cell = make("button", { name, tabIndex: -1 });
  // The board is one stop for the tab key, and the arrow keys move within it.
  cell.onfocus = () => {
    for (const other of rows.flat()) other.tabIndex = other === cell ? 0 : -1;
  };
  cell.onkeydown = (event) => {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    rows[y + arrow[1]]?.[x + arrow[0]]?.focus();
  };
  return cell;
}

function layOut(size: number, flipped: boolean): void {
  const letters = Array.from({ length: size }, (_, x) => String.fromCharCode(97 + x));
  const numbers = Array.from({ length: size }, (_, y) => String(size - y));
  if (flipped) for (const names of [letters, numbers]) names.reverse();
  const label = (text = ""): HTMLElement => make("span", { ariaHidden: "true" }, text);
  rows = numbers.map((number, y) => letters.map((letter, x) => makeCell(letter + number, x, y)));
  rows[size >> 1]?.[size >> 1]?.setAttribute("tabindex", "0");
  element.style.setProperty("--size", String(size));
  element.replaceChildren(
    ...rows.flatMap((row, y) => [label(numbers[y]), ...row]),
    label(),
    ...letters.map(label),
  );
}

export function showGomoku(board: Gomoku, view: View): void {
  const { size } = board;
  const wanted = JSON.stringify([size, view.flipped]);
  if (layout !== wanted) layOut(size, view.flipped);
  layout = wanted;

  const legal = new Set(view.isOpen ? board.moves() : []);
  const last = board.history().at(-1);
  const winning = board.winningLine();
  const showsFouls = board.result === "ongoing";
  // Legal cells need a mark only where an opening rule bars others.
  const isBarred = ({ name }: HTMLButtonElement): boolean =>
    !legal.has(name) && !board.stoneAt(name) && !board.foulAt(name);
  const isRestricted = rows.flat().some(isBarred);

  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      const { name } = cell;
      const stone = board.stoneAt(name);
      const foul = showsFouls && !stone ? board.foulAt(name) : undefined;
      const classes = {
        left: x === 0,
        right: x === size - 1,
        top: y === 0,
        bottom: y === size - 1,
        black: stone === "black",
        white: stone === "white",
        legal: legal.has(name),
        allowed: legal.has(name) && isRestricted,
        forbidden: foul !== undefined,
        last: name === last,
        winning: winning.includes(name),
        hint: view.hint.includes(name),
      };
      for (const [mark, holds] of Object.entries(classes)) cell.classList.toggle(mark, holds);
      cell.ariaLabel = cell.title = [name, stone, foul && `forbidden for Black: ${foul}`]
        .filter(Boolean)
        .join(", ");
      // An illegal cell is offered too, so that the library can say what is wrong with it.
      cell.onclick = view.isOpen && !stone ? () => view.onMove(name) : null;
    }
  }
}

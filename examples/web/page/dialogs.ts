/** Starting, opening and saving a game. */
import { Chess, Gomoku, Pgn, Sgf, openings, rules } from "../bitgames/index.js";
import type { Opening, Rule } from "../bitgames/index.js";
import { field, find, make, messageOf } from "./dom.js";
import type { Source } from "./jobs.js";
import { type Game, type State, stateOf } from "./game.js";

const MOST_BYTES = 100e6;

/** Shows a dialog until it is cancelled or `accept` succeeds. It explains each failure. */
function ask(id: string, accept: (form: HTMLFormElement) => void | Promise<void>): HTMLFormElement {
  const dialog = find(HTMLDialogElement, id);
  const form = find(HTMLFormElement, "form", dialog);
  const alert = find(HTMLElement, "[role=alert]", form);
  alert.textContent = "";
  form.onsubmit = async (event) => {
    if (event.submitter?.hasAttribute("formmethod")) return;
    event.preventDefault();
    try {
      await accept(form);
      dialog.close();
    } catch (error) {
      alert.textContent = messageOf(error);
    }
  };
  dialog.showModal();
  return form;
}

for (const [name, values] of Object.entries({ rule: rules, opening: openings }))
  find(HTMLSelectElement, `[name=${name}]`).append(
    ...values.map((value) => new Option(value, value, false, value === "freestyle")),
  );

function newGame(form: HTMLFormElement): State {
  const game = field(form, "game").value;
  if (game !== "gomoku")
    return stateOf(
      Pgn.of(new Chess({ chess960: game === "chess960" && Math.floor(Math.random() * 960) })),
    );
  const opening = field(form, "opening").value as Opening;
  const rule = field(form, "rule").value as Rule;
  return stateOf(
    Sgf.of(new Gomoku({ rule, opening, size: field(form, "size").valueAsNumber })),
    opening,
  );
}

export function askNewGame(begin: (state: State) => void): void {
  ask("#new-dialog", (form) => begin(newGame(form)));
}

export function askSource({ board }: Game, open: (source: Source) => Promise<void>): void {
  const form = ask("#open-dialog", async () => {
    const file = field(form, "file").files?.[0];
    const data = file ?? new Blob([field(form, "text").value.trim()]);
    if (data.size === 0)
      throw new RangeError(file ? "the file is empty" : "paste a game or choose a file");
    if (data.size > MOST_BYTES) throw new RangeError("this page takes files of up to 100 MB");
    await open({
      bytes: new Uint8Array(await data.arrayBuffer()),
      name: file?.name ?? "",
      number: field(form, "number").valueAsNumber,
      chess960: field(form, "chess960").checked,
      kind: board.kind,
      gomoku:
        board instanceof Gomoku ? { rule: board.rule, size: board.size } : { rule: "freestyle" },
    });
  });
  form.reset();
  field(form, "chess960").checked = board instanceof Chess && board.chess960;
  // Whichever was given last is the one to open.
  field(form, "text").oninput = () => (field(form, "file").value = "");
}

function exportOf(format: string, text: string): HTMLElement[] {
  const name = format.toUpperCase();
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  return [
    make(
      "label",
      {},
      name,
      make("textarea", { value: text, readOnly: true, rows: format === "fen" ? 2 : 8 }),
    ),
    make("a", { href, download: `game.${format}` }, `Download ${name}`),
  ];
}

export function showExports({ record, board }: Game): void {
  const fen = board instanceof Chess ? exportOf("fen", board.fen) : [];
  find(HTMLElement, "#exports").replaceChildren(...exportOf(record.format, record.write()), ...fen);
  find(HTMLDialogElement, "#save-dialog").showModal();
}

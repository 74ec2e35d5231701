/** Joins the game, the boards, the controls and the engine. */
import { Chess, Gomoku, type Limits, Pgn } from "../bitgames/index.js";
import { showChess } from "./chess-view.js";
import { askNewGame, askSource, showExports } from "./dialogs.js";
import { capital, field, find, make, messageOf } from "./dom.js";
import { type Job, start } from "./engine.js";
import { Game, type State, describe, playerAt, resultAt, stateOf } from "./game.js";
import { showGomoku } from "./gomoku-view.js";
import type { Source } from "./jobs.js";
import { headingOf, showGraph, showMoves, sidesOf, statusOf } from "./panel.js";

const STORAGE_KEY = "bitgames";
const HINT_MILLISECONDS = 700;
const VARIED_STEPS = 6;

const settings = find(HTMLFormElement, "#settings");
const side = field(settings, "side");
const typed = find(HTMLFormElement, "#typed");
const part = (id: string): HTMLElement => find(HTMLElement, `#${id}`);

let game = new Game(stateOf(Pgn.of(new Chess())));
let flipped = false;
let job: Job<unknown> | undefined;

function say(message: string): void {
  part("message").textContent = message;
}

function showLine(text: string): void {
  part("line").textContent = text;
}

function isYours(player: number | undefined): boolean {
  return side.value === "both" || side.value === String(player);
}

function isOver(): boolean {
  return resultAt(game.board) !== "ongoing";
}

function mayAct(): boolean {
  return !isOver() && isYours(playerAt(game.board));
}

function isEnginesTurn({ board, record, isAtEnd }: Game): boolean {
  const goesOn = record.result === "ongoing" && resultAt(board) === "ongoing";
  return isAtEnd && goesOn && !isYours(playerAt(board));
}

function choices(): string[] {
  return game.board instanceof Gomoku ? game.board.choices() : [];
}

/** What the person may do that is no move on the board. */
function offers(): HTMLElement[] {
  const offer = (step: string, label: string): HTMLElement =>
    make("button", { onclick: () => update(game.after([step])) }, label);
  if (game.board.moves().includes("--")) return [offer("--", "Pass")];
  return choices().map((choice) => offer(choice, capital(describe(game.board, [choice]))));
}

function showControls(): void {
  const { steps, cursor } = game.state;
  const enabled = {
    undo: cursor > 0,
    redo: !game.isAtEnd,
    hint: mayAct(),
    review: steps.length > 0,
    go: !isOver() || job,
  };
  // A button that is truly disabled would drop the keyboard's focus.
  for (const [id, isEnabled] of Object.entries(enabled)) part(id).ariaDisabled = String(!isEnabled);
  part("go").textContent = job ? "Stop" : "Go";
}

function showBoard(hint: string[] = []): void {
  const { board } = game;
  const view = { flipped, hint, isOpen: mayAct() && choices().length === 0, onMove: play };
  part("chess").hidden = board.kind !== "chess";
  part("gomoku").hidden = board.kind !== "gomoku";
  if (board instanceof Chess) showChess(board, view);
  else showGomoku(board, view);
}

function show(): void {
  showBoard();
  showControls();
  showGraph(game, goTo);
  showMoves(game, goTo);
  part("status").textContent = statusOf(game, isYours(playerAt(game.board)));
  part("heading").textContent = headingOf(game);
  part("offers").replaceChildren(...(mayAct() ? offers() : []));
  for (const [player, name] of sidesOf(game.board).entries())
    find(HTMLOptionElement, `[name=side] [value="${player}"]`).text = name;
}

/** Makes this the one job that is running. */
function run<Output>(next: Job<Output>, use: (output: Output) => void): void {
  job?.cancel();
  job = next;
  showControls();
  next.output
    .finally(() => {
      job = undefined;
      showControls();
    })
    .then(use)
    .catch((error: unknown) => say(messageOf(error)));
}

function think(limits: Limits, use: (steps: string[]) => void): void {
  const seed = Math.floor(Math.random() * 2 ** 32);
  run(start("think", { state: game.state, limits: { ...limits, seed } }, showLine), use);
}

function letEngineMove(): void {
  const limits = {
    level: Number(field(settings, "level").value),
    milliseconds: Number(field(settings, "milliseconds").value),
    variety: game.state.cursor < VARIED_STEPS ? 15 : 0,
  };
  think(limits, (steps) => update(game.after(steps)));
}

function store(): void {
  const fields = Object.fromEntries(new FormData(settings));
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ state: game.state, flipped, fields }));
  } catch {
    say("This browser cannot keep the game across a reload.");
  }
}

function restore(): State {
  const stored = localStorage.getItem(STORAGE_KEY);
  if (stored === null) return game.state;
  const saved = JSON.parse(stored) as {
    state: State;
    flipped: boolean;
    fields: Record<string, string>;
  };
  for (const [name, value] of Object.entries(saved.fields)) field(settings, name).value = value;
  flipped = saved.flipped;
  return saved.state;
}

/** Every change goes through here. A state that cannot be built changes nothing. */
function update(state = game.state): void {
  const next = new Game(state);
  game.free();
  game = next;
  job?.cancel();
  job = undefined;
  say("");
  store();
  show();
  if (isEnginesTurn(game)) letEngineMove();
}

function play(move?: string): void {
  try {
    if (move) update(game.after([game.board.parse(move)]));
    else showBoard();
  } catch (error) {
    say(messageOf(error));
  }
}

function goTo(cursor: number): void {
  if (cursor < 0 || cursor > game.state.steps.length) return;
  showLine("");
  update({ ...game.state, cursor });
}

function faceYourSide(kind: string): void {
  flipped = kind === "chess" && side.value === "1";
}

function begin(state: State): void {
  faceYourSide(state.kind);
  showLine("");
  update(state);
}

async function open(source: Source): Promise<void> {
  job?.cancel();
  const { state, warnings } = await start("open", source).output.finally(update);
  const opened = new Game(state);
  // The engine is not to add to a game that has only just been opened.
  if (isEnginesTurn(opened)) side.value = String(playerAt(opened.board));
  opened.free();
  begin(state);
  say(warnings.map(capital).join("\n"));
}

const actions: Record<string, () => void> = {
  new: () => askNewGame(begin),
  open: () => askSource(game, open),
  save: () => showExports(game),
  // Undo and redo go to the person's own turns.
  undo() {
    const earlier = game.stops.slice(0, game.state.cursor);
    goTo(
      Math.max(
        0,
        earlier.findLastIndex(({ player }) => isYours(player)),
      ),
    );
  },
  redo() {
    const { cursor, steps } = game.state;
    const next = game.stops.findIndex(({ player }, index) => index > cursor && isYours(player));
    goTo(next < 0 ? steps.length : next);
  },
  hint() {
    think({ milliseconds: HINT_MILLISECONDS }, (steps) => {
      showBoard(steps);
      part("status").textContent = `Hint: ${describe(game.board, steps)}`;
    });
  },
  review() {
    run(start("review", game.state, showLine), (state) => {
      showLine("");
      update(state);
    });
  },
  flip() {
    flipped = !flipped;
    store();
    showBoard();
  },
  go: () => (job ? job.stop() : letEngineMove()),
};
for (const [id, action] of Object.entries(actions))
  part(id).onclick = () => {
    if (part(id).ariaDisabled !== "true") action();
  };

settings.onchange = ({ target }) => {
  if (target === side && side.value !== "both") faceYourSide(game.state.kind);
  update();
};

typed.onsubmit = (event) => {
  event.preventDefault();
  if (mayAct()) play(field(typed, "move").value);
  else say(isOver() ? "The game is over." : "It is not your turn.");
  if (!part("message").textContent) typed.reset();
};

onkeydown = ({ key, target, altKey }) => {
  if (altKey || (target as Element).closest("#boards, dialog, form")) return;
  if (key === "ArrowLeft") goTo(game.state.cursor - 1);
  if (key === "ArrowRight") goTo(game.state.cursor + 1);
};

try {
  update(restore());
} catch (error) {
  update();
  say(`The last game could not be restored. ${messageOf(error)}`);
}

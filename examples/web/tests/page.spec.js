// Files, reviews and phones.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./player.js";

const markup = "<b>Zoë</b> & <i>co";
const pgn = `[White "${markup}"]\r\n[Result "1-0"]\r\n\r\n1. e4 e5 (1... c5) 2. Nf3!? {${markup}} 1-0\r\n`;

test("a file keeps its notes, and they stay text", async ({ player, page }) => {
  const sgf = `(;GM[4]SZ[15]PB[${markup}]AB[aa];W[hh](;B[ii]TE[2]C[${markup}])(;B[gg]))`;
  for (const [name, text, encoding, format, last, move, kept] of [
    ["a.pgn", `\ufeff${pgn}`, "utf16le", "PGN", "2. Nf3!?", "Nc6", "(1... c5)"],
    ["a.txt", sgf, "latin1", "SGF", "2. i7!!", "a1", "(;B[gg])"],
  ]) {
    await player.set({ "You play": "Both sides" });
    await player.open({ name, buffer: Buffer.from(text, encoding) });
    await expect(player.moves.last()).toHaveText(last);
    await expect(page.locator("#comment")).toHaveText(markup);
    await expect(page.locator("#heading")).toContainText(markup);
    await expect(page.locator("b, i")).toHaveCount(0);
    await player.type(move);
    expect(await player.download(format)).toContain(kept);
  }
});

test("a game is picked from several, with its result", async ({ player }) => {
  await player.open(`1. d4 *\n\n${pgn}`, 2);
  await expect(player.status).toHaveText("White wins, says the record");
  expect(await player.download("PGN")).toContain('[Result "1-0"]');
});

test("passes are played", async ({ player }) => {
  await player.open("1. e4 -- 2. d4 {[%clk 0:01:00] [%eval 1.5]}");
  await expect(player.moves).toHaveText(["1. e4", "--", "2. d4"]);
  await expect(player.page.locator("#comment")).toHaveText("Evaluation: 1.5.");
  await player.open("(;GM[4]SZ[9];B[ee];W[])");
  await expect(player.moves).toHaveText(["1. e5", "2. --"]);
});

test("a bad file is explained, and the game goes on", async ({ player }) => {
  await player.type("e4");
  for (const [source, cause, number] of [
    ["1. e4 e5\n2. e6", /Line 2.*e6/],
    ["8/8/8/8/8/8/8/8 w - - 0 1", /king/],
    ["(;GM[4]SZ[15];B[hh];W[hh])", /h8/],
    [pgn, /no game 2/, 2],
    ["Nf3 Nf6 Ng1 Ng8 ".repeat(501), /2000 plies/],
    [{ name: "a.pgn", buffer: gzipSync(pgn) }, /compressed/],
    [{ name: "a.sgf", buffer: Buffer.from("") }, /empty/],
  ]) {
    await player.offer(source, number);
    await expect(player.alert).toContainText(cause);
    await player.button("Cancel").click();
  }
  await expect(player.moves).toHaveText(["1. e4", /./]);
});

test("damaged storage gives a new game and says so", async ({ player, page }) => {
  await page.evaluate(() => localStorage.setItem("bitgames", "{"));
  await page.reload();
  await expect(player.alert).toContainText("could not be restored");
  await player.type("e4");
  await expect(player.moves).toHaveCount(2);
});

test("a review marks the blunder, and its graph leads to it", async ({ player, page }) => {
  const graph = page.locator("#graph");
  for (const [game, blunder, ply, plies, format, mark] of [
    ["1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#", "Nf6??", 6, 7, "PGN", "[%eval"],
    ["(;GM[4]RU[freestyle];B[aa];W[hh];B[oa];W[ih];B[ao];W[jh];B[oo])", /\?/, 3, 7, "SGF", "V["],
  ]) {
    await player.open(game);
    await expect(graph).toBeHidden();
    await player.button("Review").click();
    await expect(graph).toBeVisible();
    await expect(graph).toHaveJSProperty("naturalWidth", 800);
    const { width } = await graph.boundingBox();
    await graph.click({ position: { x: width * (0.06 + (0.92 * ply) / plies), y: 50 } });
    await expect(player.moves.nth(ply - 1)).toHaveAttribute("aria-current", "true");
    await expect(player.moves.filter({ hasText: blunder }).first()).toBeVisible();
    expect(await player.download(format)).toContain(mark);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("both boards fit and take taps", async ({ player, page }) => {
    const fits = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      for (const part of [page.locator("#boards"), player.status, player.button("Undo")])
        await expect(part).toBeInViewport({ ratio: 1 });
    };
    await page.evaluate(() => scrollTo(0, 0));
    for (const square of ["e2", "e4"]) await player.square(square).tap();
    await expect(player.moves).toHaveCount(2);
    await fits();
    await player.begin({ Game: "Gomoku" }, 22);
    await player.cell("v22").tap();
    await expect(player.moves).toHaveText(["1. v22", /./]);
    await fits();
  });
});

test("the whole site is under 2 MB compressed, and has no borrowed pictures", () => {
  const site = new URL("../../../build/web/site/", import.meta.url);
  const files = readdirSync(site, { recursive: true }).map((name) => new URL(name, site));
  const sizes = files
    .filter((file) => statSync(file).isFile())
    .map((file) => gzipSync(readFileSync(file)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${total} bytes with gzip`);
  expect(total).toBeLessThan(2e6);
  expect(readFileSync(new URL("gchessboard.js", site), "utf8")).not.toContain("data:image");
});

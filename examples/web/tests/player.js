// Does what a person does with the page.
import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";

class Player {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.moves = page.locator("#moves button");
    this.line = page.locator("#line");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  cell(name) {
    return this.page.locator(`#gomoku [name=${name}]`);
  }

  async set(settings) {
    for (const [label, value] of Object.entries(settings))
      await this.page.getByRole("combobox", { name: label }).selectOption(value);
  }

  async begin(settings, size) {
    await this.button("New game").click();
    await this.set(settings);
    if (size) await this.page.getByLabel("Size").fill(String(size));
    await this.button("Start").click();
  }

  /** Text is pasted, and anything else is a file. */
  async offer(source, number = 1) {
    const dialog = this.page.getByRole("dialog");
    await this.button("Open").click();
    if (typeof source === "string") await dialog.getByLabel("Paste").fill(source);
    else
      await dialog.getByLabel("choose a file").setInputFiles({ mimeType: "text/plain", ...source });
    await dialog.getByLabel("Game number").fill(String(number));
    await dialog.getByRole("button", { name: "Open" }).click();
  }

  async open(source, number) {
    await this.offer(source, number);
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async download(format) {
    await this.button("Save").click();
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("link", { name: `Download ${format}` }).click();
    const text = await readFile(await (await download).path(), "utf8");
    await this.button("Close").click();
    return text;
  }

  // Playwright would refuse what is marked as disabled, such as a piece of the side that waits.
  async click(...squares) {
    for (const square of squares) await this.square(square).click({ force: true });
  }

  async place(...cells) {
    for (const cell of cells) await this.cell(cell).click();
  }

  async type(...moves) {
    for (const move of moves) {
      await this.page.getByLabel("Type a move").fill(move);
      await this.page.keyboard.press("Enter");
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

/** Any test also fails if the page throws, or asks another host for anything. */
export const test = base.extend({
  player: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
    });
    await page.goto("/");
    const player = new Player(page);
    await expect(player.status).toHaveText("Your turn: White to move");
    await player.set({ "Time a move": "0.2 s" });
    await use(player);
    expect(faults).toEqual([]);
  },
});

export { expect };

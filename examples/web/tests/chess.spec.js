import { expect, test } from "./player.js";

test("clicks and drags move, and the engine replies", async ({ player, page }) => {
  await player.click("g1", "e2");
  await expect(page.locator(".marked-target")).toHaveCount(2);
  await expect(player.square("e4")).toHaveClass(/marked-target/);
  await player.click("e5");
  await expect(player.moves).toHaveCount(0);
  await player.click("e2", "e4");
  await expect(player.moves).toHaveCount(2);
  await expect(player.line).toContainText(/depth \d+/);
  await player.square("b1").dragTo(player.square("c3"), { force: true });
  await expect(player.moves).toHaveText(["1. e4", /./, "2. Nc3", /./]);

  await player.button("Undo").click();
  await expect(player.square("b1")).toHaveAccessibleName("b1, white knight");
  await page.reload();
  await expect(player.square("e4")).toHaveAccessibleName("e4, white pawn");
  await player.button("Redo").click();
  await expect(player.square("c3")).toHaveAccessibleName("c3, white knight");
});

test("playing Black turns the board, and so does Flip", async ({ player, page }) => {
  const corner = page.locator("[data-square]").first();
  await player.set({ "You play": "Black" });
  await expect(player.status).toHaveText("Your turn: Black to move");
  await expect(corner).toHaveAttribute("data-square", "h1");
  await player.button("Flip").click();
  await expect(corner).toHaveAttribute("data-square", "a8");
});

test("promotion is a choice, which can be cancelled", async ({ player }) => {
  await player.set({ "You play": "Both sides" });
  await player.open("8/P6k/8/8/8/8/7P/4K2R w K - 0 1");
  await player.click("a7", "a8");
  await player.button("Cancel").click();
  await expect(player.square("a7")).toHaveAccessibleName("a7, white pawn");
  await player.click("a7", "a8");
  await player.button("Knight").click();
  await expect(player.square("a8")).toHaveAccessibleName("a8, white knight");
  await player.click("h7", "h6", "e1", "g1");
  expect(await player.download("FEN")).toBe("N7/8/7k/8/8/8/7P/5RK1 b - - 2 2");
});

test("Chess960 castles by taking the rook", async ({ player }) => {
  await player.set({ "You play": "Both sides" });
  await player.begin({ Game: "Chess960" });
  await player.open("4k3/8/8/8/8/8/8/1RK5 w B - 0 1");
  await player.click("c1", "b1");
  await expect(player.moves).toHaveText(["1. O-O-O"]);
  await expect(player.square("c1")).toHaveAccessibleName("c1, white king");
  await expect(player.square("d1")).toHaveAccessibleName("d1, white rook");
});

test("a hint finds the mate, which ends the game", async ({ player, page }) => {
  await player.open("1. f3 e5 2. g4");
  await player.button("Hint").click();
  await expect(player.status).toHaveText("Hint: 2… Qh4#");
  await expect(page.locator("line.arrow-primary")).toBeVisible();
  await player.type("Qh5");
  await expect(player.alert).toContainText("Qh5");
  await player.type("Qh4");
  await expect(player.status).toHaveText("Black wins: checkmate");
  expect(await player.download("PGN")).toContain("1. f3 e5 2. g4 Qh4# 0-1");
});

test("a repetition draws", async ({ player }) => {
  await player.open("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  await player.type("Ng8");
  await expect(player.status).toHaveText("Draw: threefold repetition");
  expect(await player.download("PGN")).toContain('[Result "1/2-1/2"]');
});

// The search has a minute, which is more than the test waits.
test("a long search shows its line, and gives way to Stop and to Undo", async ({ player }) => {
  await player.set({ Strength: "10", "Time a move": "1 min" });
  await player.type("e4");
  await expect(player.line).toContainText(/depth \d\d.*1… /s);
  await player.click("e7", "e5");
  await expect(player.moves).toHaveCount(1);
  await player.button("Stop").click();
  await expect(player.moves).toHaveCount(2);

  await player.type("Nc3");
  await expect(player.line).toContainText("2… ");
  await player.button("Undo").click();
  await player.button("Hint").click();
  await expect(player.status).toContainText("Hint: 2. ");
  await expect(player.moves).toHaveCount(3);
});

test("the keyboard alone plays a game", async ({ player }) => {
  await player.button("Save").focus();
  await player.press("Tab", "ArrowUp", "Enter", "ArrowUp", "Enter");
  await expect(player.moves).toHaveText(["1. a3", /./]);
  await player.press("Enter", "ArrowUp", "Enter");
  await expect(player.moves).toHaveText(["1. a3", /./, "2. a4", /./]);
  await player.press("Tab", "Enter", "ArrowLeft", "ArrowLeft");
  await expect(player.square("a2")).toHaveAccessibleName("a2, white pawn");
});

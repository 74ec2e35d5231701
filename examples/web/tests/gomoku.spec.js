import { expect, test } from "./player.js";

const gomoku = (Rule, Opening = "free") => ({ Game: "Gomoku", Rule, Opening });

test("the engine replies, on any size, and the keyboard moves", async ({ player, page }) => {
  await player.begin(gomoku("freestyle"), 9);
  await expect(page.locator("#gomoku button")).toHaveCount(81);
  await player.button("Save").focus();
  await player.press("Tab", "ArrowUp", "ArrowLeft", "Enter");
  await expect(player.moves).toHaveText(["1. d6", /^2\. /]);
  await expect(player.cell("d6")).toBeFocused();
  await player.button("Hint").click();
  await expect(page.locator("#gomoku .hint")).toHaveCount(1);
  await player.button("Flip").click();
  await expect(page.locator("#gomoku button").first()).toHaveAccessibleName("i1");
  expect(await player.download("SGF")).toMatch(/SZ\[9\].*;B\[dd\]/s);
});

test("six in a row wins freestyle, but not standard", async ({ player, page }) => {
  await player.set({ "You play": "Both sides" });
  for (const [rule, status, marked] of [
    ["freestyle", "Black wins", 6],
    ["standard", "Your turn: White to move", 0],
  ]) {
    await player.begin(gomoku(rule));
    await player.open("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9");
    await player.place("d1");
    await expect(player.status).toHaveText(status);
    await expect(page.locator(".winning")).toHaveCount(marked);
  }
});

test("renju's forbidden cells are marked and refused", async ({ player, page }) => {
  await player.begin(gomoku("renju"));
  await player.open("f8 a1 g8 a3 h9 a5 h10 a15");
  await expect(page.locator(".forbidden")).toHaveAccessibleName(
    "h8, forbidden for Black: double three",
  );
  await player.place("h8");
  await expect(player.alert).toContainText("double three");
  await expect(player.moves).toHaveCount(8);
});

test("outer-open, pro and long pro show where a stone may go", async ({ player, page }) => {
  const allowed = page.locator(".allowed");
  await player.begin(gomoku("outer-open"));
  await expect(allowed).toHaveCount(15 * 15 - 11 * 11);
  for (const [opening, square] of [
    ["pro", 5],
    ["long-pro", 7],
  ]) {
    await player.set({ "You play": "Both sides" });
    await player.begin(gomoku("standard", opening));
    await expect(allowed).toHaveAccessibleName("h8");
    await player.place("h8", "h9");
    await expect(allowed).toHaveCount(15 * 15 - square * square);
    await player.button("Go").click();
    await expect(player.moves).toHaveCount(3);
  }
  await player.begin(gomoku("outer-open", "pro"));
  await expect(player.alert).toContainText("outer-open");
  await player.button("Cancel").click();
  await expect(player.moves).toHaveCount(3);
});

test("under swap, the engine takes a centre stone", async ({ player }) => {
  await player.begin(gomoku("freestyle", "swap"));
  await player.place("h8");
  await expect(player.status).toHaveText("Your turn: White to move");
  await expect(player.moves).toHaveText(["1. h8", "(take black)"]);
});

test("under swap2, a choice survives a reload and can be undone", async ({ player, page }) => {
  await player.set({ "You play": "1" });
  await player.begin(gomoku("standard", "swap2"));
  await expect(player.status).toHaveText("Your turn: choose a colour");
  await expect(player.moves).toHaveCount(3);
  await player.button("Take black").click();
  await expect(player.moves).toHaveCount(5);
  await page.reload();
  await expect(player.status).toHaveText("Your turn: Black to move");

  await player.button("Undo").click();
  await player.button("Add two").click();
  for (const color of ["white", "black"]) {
    await expect(player.status).toHaveText(`Your turn: place a ${color} stone`);
    await page.locator("#gomoku .legal").first().click();
  }
  await expect(player.moves.nth(6)).toHaveText(/take/);
  await expect(player.status).toHaveText(/Your turn: \w+ to move/);
});

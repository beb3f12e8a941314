import { BLACK_WINS, DOUBLE_THREE, expect, points, test } from "../support/game";

test("a whole game is played by keyboard, and told to a screen reader", async ({ game, page }) => {
  await game.open();
  await game.radio("人机对战").focus();
  await page.keyboard.press("ArrowRight");
  await expect(game.radio("双人对战")).toBeChecked();
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await page.keyboard.press("ArrowUp");
  let [column, row] = [7, 8];
  for (const [index, point] of points(BLACK_WINS).entries()) {
    const [toColumn, toRow] = [point.charCodeAt(0) - 97, Number(point.slice(1))];
    for (; column !== toColumn; column += Math.sign(toColumn - column))
      await page.keyboard.press(column < toColumn ? "ArrowRight" : "ArrowLeft");
    for (; row !== toRow; row += Math.sign(toRow - row))
      await page.keyboard.press(row < toRow ? "ArrowUp" : "ArrowDown");
    await expect(game.marked("preview")).toBeFocused();
    await expect(game.point(point)).toHaveCSS("outline-style", "solid");
    await page.keyboard.press(index % 2 ? " " : "Enter");
    const color = index % 2 ? "白" : "黑";
    await expect(game.point(point)).toHaveAccessibleName(`${point.toUpperCase()} ${color}子`);
    await expect(page.getByRole("status").filter({ hasText: `${color}棋下在 ${point.toUpperCase()}` })).toHaveCount(1);
  }
  await expect(page.getByRole("status").filter({ hasText: "黑棋获胜" })).toBeVisible();
});

test("a refusal is announced", async ({ game, page }) => {
  await game.resume(DOUBLE_THREE, {}, "renju");
  await page.keyboard.press("ArrowUp");
  await expect(game.point("h8")).toHaveAccessibleName("H8 禁手点");
  await expect(page.getByRole("status").filter({ hasText: "三三禁手" })).toBeVisible();
});

test("a point or button that a screen reader focuses takes Enter, and the focus is never lost", async ({
  game,
  page,
}) => {
  const said = (words: string) => expect(page.getByRole("status").filter({ hasText: words })).toHaveCount(1);
  await game.start(["双人对战"], true);
  await game.point("c3").press("Enter");
  await expect(game.point("c3")).toHaveAttribute("data-preview");
  await game.press(game.point("d4"));
  await game.button("取消").press("Enter");
  await expect(game.point("d4")).toBeFocused();
  await expect(game.marked("preview")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await game.button("确认落子").press("Enter");
  await expect(game.point("d4")).toBeFocused();
  await game.expectStones(1);
  await page.keyboard.press("Enter");
  await said("D4 已经有棋子了");
  await game.press(game.point("e5"));
  await game.button("重新开始").press("Enter");
  await game.dialog().getByRole("button", { name: "重新开始" }).press("Enter");
  await said("新的一局");
});

test("keys work in either case and under an input method, but not with a modifier", async ({ game, page }) => {
  await game.resume("h8a1i8a3j8a5");
  for (const key of ["Control+z", "Alt+u", "Meta+z", "z", "Shift+Z", "u"]) await page.keyboard.press(key);
  await game.expectStones(3);
  await page.locator("body").dispatchEvent("keydown", { key: "Process", code: "KeyZ", isComposing: true });
  await game.expectStones(2);
});

test("in a dialog, keys act on it alone, and it gives the focus back", async ({ game, page }) => {
  await game.start(["双人对战"], true);
  await game.press(game.point("h8"));
  await page.keyboard.press("Enter");
  await game.press(game.point("i9"));
  await game.press("重新开始");
  await expect(game.dialog().getByRole("button", { name: "重新开始" })).toBeFocused();
  await page.keyboard.press("z");
  await page.keyboard.press("Escape");
  await expect(game.dialog()).toHaveCount(0);
  await expect(game.button("重新开始")).toBeFocused();
  await expect(game.marked("preview")).toHaveCount(1);
  await game.expectStones(1);
  await page.keyboard.press("Escape");
  await expect(game.marked("preview")).toHaveCount(0);
});

test("a clicked button leaves Enter to the preview, and one reached by Tab takes it", async ({ game, page }) => {
  await game.start(["双人对战"], true);
  await game.press(game.point("h8"));
  await game.press("设置");
  await game.press("关闭");
  await expect(game.button("设置")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.expectStones(1);
  await game.press(game.point("i9"));
  await page.keyboard.press("Tab");
  await expect(game.button("取消")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.marked("preview")).toHaveCount(0);
  await game.expectStones(1);
});

test("typing in a field is only typing", async ({ game, page }) => {
  await game.open("./#/records");
  await (await game.importField()).pressSequentially("h8 zur");
  await expect(page.getByRole("textbox")).toHaveValue("h8 zur");
});

test("Enter does not press a clicked button again", async ({ game, page }) => {
  await game.resume("h8i9j10");
  await game.press("悔棋");
  for (const key of ["Enter", " "]) await page.keyboard.press(key);
  await game.play("a1");
  await game.expectStones(3);
});

// A second tap never acts on what has just appeared under the finger.
import { BLACK_WINS, expect, test } from "../support/game";

test.use({ viewport: { width: 360, height: 740 } });

test("a double tap on the winning move leaves the result", async ({ game, page }) => {
  await game.resume(BLACK_WINS.slice(0, -2));
  await page.evaluate(() => localStorage.setItem("gomoku.v3.confirm", "on"));
  await page.reload();
  await game.doubleTap(game.point("l8"));
  await expect(game.text("黑棋获胜")).toBeVisible();
  await game.press("悔棋");
  await game.press(game.point("l8"));
  await game.doubleTap(game.button("确认落子"), () => expect(page.locator(".result")).toBeVisible());
});

test("a double tap on a button over the board places no stone, and one that stays repeats", async ({ game }) => {
  await game.openWith({});
  await game.press(game.radio("双人对战"));
  await game.doubleTap(game.button("开始对局"), () => expect(game.point("h8")).toBeVisible());
  await game.play("a1b1c1");
  await game.press("重新开始");
  await game.doubleTap(game.button("取消"), () => expect(game.dialog()).toHaveCount(0));
  await game.expectStones(3);
  await game.doubleTap(game.button("悔棋"));
  await game.expectStones(1);
  await game.doubleTap(game.button("设置"), () => expect(game.dialog()).toBeVisible());
});

test("a double tap on the next puzzle opens no help", async ({ game }) => {
  await game.open("./#/practice/five/1");
  await game.press("看答案");
  await game.doubleTap(game.button("下一题"), () => expect(game.text("第 2 题")).toBeVisible());
  await expect(game.dialog()).toHaveCount(0);
  await game.doubleTap(game.button("跳过这题"));
  await expect(game.text("第 4 题")).toBeVisible();
});

import { BLACK_WINS, expect, test } from "../support/game";

test("a first visitor has the defaults and is playing after one tap", async ({ game }) => {
  await game.open();
  for (const name of ["人机对战", "普通", "我执黑", "无禁手"]) await expect(game.radio(name)).toBeChecked();
  await expect(game.checkbox("落子先预览再确认")).toBeChecked();
  await expect(game.checkbox("棋子上显示手数")).not.toBeChecked();
  await expect(game.link("继续上一局")).toHaveCount(0);
  await game.press("开始对局");
  await expect(game.marked("point")).toHaveCount(225);
  await expect(game.page).toHaveURL(/#\/game$/);
});

test("every choice is remembered, and two players have no level", async ({ game, page }) => {
  await game.open();
  for (const name of ["高手", "随机", "有禁手", "双人对战"]) await game.press(game.radio(name));
  await game.checkbox("棋子上显示手数").check();
  await expect(game.radio("高手")).toHaveCount(0);
  await game.press("设置");
  await expect(game.radio("即时")).toBeChecked();
  await expect(game.dialog().getByLabel("棋子上显示手数")).toBeChecked();
  await game.press(game.radio("真实"));
  await game.checkbox("声音").uncheck();
  await page.reload();
  await expect(game.radio("双人对战")).toBeChecked();
  await game.press(game.radio("人机对战"));
  for (const name of ["高手", "随机", "有禁手"]) await expect(game.radio(name)).toBeChecked();
  await game.press("设置");
  await expect(game.radio("真实")).toBeChecked();
  await expect(game.checkbox("声音")).not.toBeChecked();
});

test("results are counted by opponent, and cleared after a confirmation", async ({ game, page }) => {
  await game.openWith({ "result/easy/win/1": "", "result/easy/win/2": "", "result/expert/loss/3": "" });
  await game.start(["双人对战"]);
  await game.play(BLACK_WINS);
  await game.press("回大厅");
  await expect(game.link("我的进步")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
  await game.press(page.locator(".tally summary"));
  await expect(page.getByRole("table")).toHaveCount(2);
  await expect(game.counts("入门")).toHaveText(["2", "0", "0"]);
  await expect(game.counts("高手")).toHaveText(["0", "1", "0"]);
  await expect(game.counts("局数")).toHaveText(["1", "0", "0"]);
  await expect(game.counts("普通")).toHaveCount(0);
  await game.press("清空战绩");
  await game.press("取消");
  await expect(game.counts("入门")).toHaveText(["2", "0", "0"]);
  await game.press("清空战绩");
  await game.press("清空");
  await expect.poll(async () => Object.keys(await game.stored()).join()).not.toContain("result/");
  await page.reload();
  await expect(game.button("开始对局")).toBeVisible();
  await expect(game.text("战绩")).toHaveCount(0);
});

test("routes follow Back, and lead to the lobby where there is nothing else", async ({ game, page }) => {
  await game.open("./#/game");
  await expect(page).toHaveURL(/#\/$/);
  await game.start(["双人对战"]);
  await game.play("h8");
  await page.goBack();
  await expect(game.link("继续上一局")).toBeVisible();
  await page.goForward();
  await game.expectStones(1);
  await game.open("./#/nowhere");
  await expect(game.button("开始对局")).toBeVisible();
});

test("a browser without Chinese is offered English", async ({ game }) => {
  await game.open();
  await game.press(game.link("English"));
  await expect(game.button("Start game")).toBeVisible();
  await expect(game.link("English")).toHaveCount(0);
});

test.describe(() => {
  test.use({ locale: "zh-TW" });
  test("a browser with Chinese is not", async ({ game }) => {
    await game.open();
    await expect(game.link("English")).toHaveCount(0);
  });
});

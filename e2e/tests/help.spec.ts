import { expect, test } from "../support/game";

test("the help has its overview, eight cards, twelve operations and fourteen terms", async ({ game }) => {
  await game.resume("h8i9");
  await game.press("帮助");
  const help = game.dialog();
  await expect(help.getByRole("heading", { level: 3 })).toHaveText(["玩法概述", "规则一览", "怎么操作", "关键概念"]);
  await expect(help.getByText("RULES(1)").first()).toBeVisible();
  for (const [index, card] of [
    "棋盘与棋子",
    "黑先白后",
    "五连获胜",
    "和棋",
    "三三禁手",
    "长连禁手",
    "悔棋",
    "续局",
  ].entries()) {
    await expect(help.getByText(`0${index + 1} / 08`)).toBeVisible();
    await expect(help.locator(".leaf h4")).toHaveText(card);
    if (card === "三三禁手") await expect(help.locator(".leaf")).toContainText("四四");
    await game.press("下一页");
  }
  await expect(help.locator("tbody tr")).toHaveCount(12);
  const terms = "五连,长连,活四,冲四,活三,眠三,活二,四三,三三,四四,禁手,连续冲四 (VCF),天元,星位".split(",");
  await expect(help.locator(".term h4")).toHaveText(terms);
  await expect(help.locator(".term").getByRole("img")).toHaveCount(14);
  await expect(game.marked("point")).toHaveCount(225);
  await game.press("关闭");
  await game.play("j10");
  await game.expectStones(3);
});

test("English covers the page and the help, and is remembered", async ({ game, page }) => {
  await game.open();
  await game.press("设置");
  await game.press(game.radio("English"));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await game.press("Start game");
  await expect(game.point("h8")).toHaveAccessibleName("H8 empty");
  await game.press("Help");
  await expect(game.dialog()).toContainText("Key terms");
  await expect(page.locator("main")).not.toContainText(/\p{Script=Han}/u);
});

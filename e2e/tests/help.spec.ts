import { expect, test } from "../support/game";

test("the help has its overview, eight cards, twelve operations and seventeen terms", async ({ game }) => {
  await game.resume("h8i9");
  await game.press("帮助");
  const help = game.dialog();
  await expect(help.getByRole("heading", { level: 3 })).toHaveText([
    "玩法概述",
    "规则一览",
    "怎么操作",
    "摆棋",
    "关键概念",
    "更多玩法",
  ]);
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
  const terms =
    "五连,长连,活四,冲四,活三,跳三,眠三,活二,四三,三三,四四,禁手,连续冲四 (VCF),做杀,连续进攻 (VCT),天元,星位".split(
      ",",
    );
  await expect(help.locator(".term:not(.way) h4")).toHaveText(terms);
  await expect(help.locator(".way h4")).toContainText([
    "自适应",
    "让子",
    "恰好五连",
    "均衡开局",
    "指定开局",
    "Swap2",
    "三手交换",
  ]);
  await expect(help.locator(".term").getByRole("img")).toHaveCount(17);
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

test.describe(() => {
  test.use({ viewport: { width: 360, height: 740 } });
  test("the help opens on how to play, each part is a tap away, and the keys scroll on from there", async ({
    game,
    page,
  }) => {
    const scrolled = () => page.locator("dialog .body").evaluate((it) => it.scrollTop);
    await game.open();
    for (const name of ["规则一览", "关键概念"]) {
      await game.press("帮助");
      await expect(game.text("两人各执黑白")).toBeInViewport({ ratio: 1 });
      await expect(game.dialog().getByRole("navigation")).toBeInViewport({ ratio: 1 });
      await game.press(name);
      await expect(
        game.dialog().getByRole("heading", { name: name === "关键概念" ? "长连" : name, exact: true }),
      ).toBeInViewport();
      const before = await scrolled();
      await page.keyboard.press("PageDown");
      await expect.poll(scrolled).toBeGreaterThan(before);
      await page.keyboard.press("Escape");
    }
    await game.press("帮助");
    await page.keyboard.press("ArrowDown");
    await expect.poll(scrolled).toBeGreaterThan(0);
  });
});

test("Back closes the help and nothing else, and a selection closes nothing", async ({ game, page }) => {
  await game.start(["双人对战"]);
  await game.press("帮助");
  const [x, y] = await game.middleOf(game.text("战绩只留在你的浏览器里"));
  await page.mouse.move(x, y - 5);
  await page.mouse.down();
  await page.mouse.move(x - 100, y - 5, { steps: 3 });
  expect(await page.evaluate(() => String(getSelection()))).not.toBe("");
  await page.mouse.move(5, y, { steps: 3 });
  await page.mouse.up();
  await expect(game.dialog()).toBeVisible();
  await page.goBack();
  await expect(game.dialog()).toHaveCount(0);
  await game.play("h8");
  // Closed in another way, it costs no extra Back.
  await game.press("帮助");
  await page.mouse.click(5, 300);
  await expect(game.dialog()).toHaveCount(0);
  await page.goBack();
  await expect(game.link("继续上一局")).toBeVisible();
});

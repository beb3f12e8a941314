// 更多玩法, with the real worker. `crates/app/tests` go through the steps in full.
import { BLACK_WINS, expect, match, PHONE, test } from "../support/game";
import { analysed } from "../support/screens";

test.use(PHONE);

test("on a phone the lobby shows the board, or the game to continue, above the start button", async ({
  game,
  page,
}) => {
  await game.open();
  await expect(page.locator(".showpiece .stone").first()).toBeInViewport();
  await expect(game.button("开始对局")).toBeInViewport({ ratio: 1 });
  await game.openWith({ current: match("h8i9j7", [{}, {}]) });
  await expect(game.link("继续上一局").locator(".stone")).toHaveCount(3);
  await expect(game.button("开始对局")).toBeInViewport({ ratio: 1 });
});

test("a picked rung and a start are named on the closed row, and are played", async ({ game, page }) => {
  await game.open();
  await game.chooseMore(["11", "均衡开局"]);
  await game.press(page.getByRole("checkbox", { name: "恰好五连" }));
  await game.press("完成");
  await page.reload();
  await expect(page.locator(".more-ways")).toHaveText("更多玩法第 11 级 · 恰好五连 · 均衡开局");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(2);
  await game.start();
  await game.expectStones(4);
  await expect(game.text("电脑 · 第 11 级")).toBeVisible();
  await game.play("a1");
  await game.expectStones(6);
});

test("names stay text, from the lobby to the SGF", async ({ game, page }) => {
  await game.open();
  await game.press(game.radio("双人对战"));
  await game.chooseMore([]);
  await page.getByLabel("先手的名字").pressSequentially("<b>r z]");
  await page.getByLabel("后手的名字").fill("爷爷");
  await game.press("完成");
  await game.start();
  await game.play(BLACK_WINS);
  await expect(page.getByRole("heading", { name: "<b>r z]获胜" })).toBeVisible();
  await game.press("交换先后再来");
  await game.play(BLACK_WINS);
  await expect(game.text("<b>r z] 1 : 1 爷爷")).toBeVisible();
  await game.press("复盘");
  await game.press("分享");
  const download = page.waitForEvent("download");
  await game.press("保存 SGF");
  const sgf = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  expect(sgf).toContain("PB[爷爷]PW[<b>r z\\]]");
});

test("the computer opens Swap2, and the player adds two stones by keyboard", async ({ game, page }) => {
  await game.open();
  await game.chooseMore(["Swap2"]);
  await game.press("完成");
  await game.start(["电脑开局"]);
  await game.expectStones(3);
  await game.press("再摆两子");
  await expect(game.text("你：再摆白、黑两子")).toBeVisible();
  for (const stones of [4, 5]) {
    await page.keyboard.press("ArrowLeft");
    await page.locator("[data-point]:not([data-stone])").first().focus();
    await page.keyboard.press("Enter");
    await game.expectStones(stones);
  }
  await expect(game.text(/^(你|电脑)执黑，(你|电脑)执白$/)).toBeVisible();
});

test("under 五手两打 a mirrored offer is refused with the reason, and the help explains", async ({ game, page }) => {
  await game.openWith({ current: match("h8h9h7h6", [{}, {}], { start: "two-fifths white" }, "renju") }, "./#/game");
  await game.press(game.point("g7"));
  await game.press(game.point("i8"));
  await expect(game.text("I8 和 G7 对称")).toBeVisible();
  await game.press("这是什么规则？");
  await expect(page.locator(".asked-for")).toContainText("白方留下其中一个");
  await game.press("关闭");
  await game.press(game.point("g9"));
  await game.play("g7");
  await expect(game.text("第五手留下了 G7")).toBeVisible();
});

test("a game with 让子 is reviewed, and its link opens anywhere", async ({ game, page }) => {
  await game.open();
  await game.chooseMore(["让子", "3 子"]);
  await game.press("完成");
  await game.start(["双人对战"]);
  await game.expectStones(3);
  await game.play("a1o1a2o3a3o5a4o7a5");
  await expect(game.text("让子局不计入战绩")).toBeVisible();
  await game.press("复盘");
  await expect(page).toHaveURL(/review\/freestyle\/setup\./);
  const link = page.url();
  await game.open("./#/records");
  await (await game.importField()).fill(link);
  await game.press("打开");
  await analysed(game);
  await game.expectStones(12);
  await expect(game.text("白棋在第 9 手获胜")).toBeVisible();
});

test("自适应 shows its rung on request, and eases off when a lost game is given up", async ({ game, page }) => {
  const current = match("a1h8a3i8a5j8a7k8", [{}, { player: { computer: "5" } }], { adaptive: true });
  await game.openWith({ current }, "./#/game");
  await expect(game.text("电脑 · 自适应")).toBeVisible();
  await game.press("这局是第几级？");
  await expect(game.text("第 5 级")).toBeVisible();
  await expect.poll(async () => (await game.stored()).current).toContain('"lost":true');
  await page.keyboard.press("r");
  await game.press("重新开始");
  await game.press("这局是第几级？");
  await expect(game.text(/第 [34] 级/)).toBeVisible();
});

import { against, expect, savedGame, test } from "../support/game";
import { PORT, PUBLIC_HOST } from "../support/programs";
import { analysed } from "../support/screens";

/** White ignores a three at move 6. */
const CARELESS = "d4e5e4d5f4l12g4h4c4";
const REVIEW = `./#/review/freestyle/${CARELESS}`;

test("the result leads to the review, which shows the losing move and its proof", async ({ game, page }) => {
  await game.resume(CARELESS.slice(0, -2));
  await game.play("c4");
  await game.press("复盘");
  await expect(page).toHaveURL(new RegExp(`#/review/freestyle/${CARELESS}$`));
  await expect(page.locator(".commentary")).toContainText("黑棋在第 9 手获胜");
  await game.press(page.getByRole("button", { name: "没挡活三" }));
  await expect(page.locator(".commentary")).toContainText("没挡活三第 6 手 白 L12败着黑棋有活三，这一手没挡住");
  await expect(page.locator(".shapes text")).toHaveText(["活三"]);
  await expect(page.locator(".faulted")).toHaveAttribute("data-point", "l12");
  await game.press(game.radio("对方的下法"));
  await expect(page.locator(".shapes text")).toHaveText(["活四"]);
  await game.press("跳到终局");
  await expect(game.marked("winning")).toHaveCount(5);
  await game.press(game.radio("更好的下法"));
  await expect(game.marked("last")).toHaveAttribute("data-point", /^[cg]4$/);
  await expect(game.text(/改下 [CG]4 更好/)).toBeVisible();
  await game.press("什么是活三？");
  await expect(game.dialog().getByRole("heading", { name: "活三", exact: true })).toBeInViewport();
});

test("a key moment is tried again with the keyboard alone", async ({ game, page }) => {
  await game.openWith({}, REVIEW);
  await page.getByRole("button", { name: "没挡活三" }).press("Enter");
  await game.button("再试一次").press("Enter");
  await game.expectStones(5);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(game.marked("winning")).toHaveCount(5);
  await expect(game.text(/这样下，对方从 [CG]4 开始就能取胜/)).toBeVisible();
  await page.keyboard.press("z");
  for (const key of ["h", "h"]) await page.keyboard.press(key);
  await game.play((await page.locator(".suggested").getAttribute("data-point")) ?? "");
  await expect(game.text("解开了")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".commentary")).toContainText("没挡活三");
});

test("the graph keeps Black's point of view until the player says which colour was theirs", async ({ game, page }) => {
  await game.open(REVIEW);
  await analysed(game);
  const slider = page.getByRole("slider", { name: "胜率走势" });
  await expect(slider).toHaveAttribute("aria-valuetext", "9, 黑棋胜率 100%");
  await game.press(game.radio("执白"));
  await expect(slider).toHaveAttribute("aria-valuetext", "9, 你（白）的胜率 0%");
  await expect(page.locator(".graph text")).toHaveText(["0%", "50%", "100%", "5", "1", "2"]);
});

test("buttons, keys, the list and the graph all step, and other moves can be tried", async ({ game, page }) => {
  await game.open(REVIEW);
  await game.expectStones(9);
  await game.press("上一手");
  await page.keyboard.press("ArrowLeft");
  await game.expectStones(7);
  await game.press("回到开局");
  await page.keyboard.press("ArrowRight");
  await game.expectStones(1);
  await game.press(page.getByRole("button", { name: "第 3 手" }));
  await game.expectStones(3);
  await game.press(page.getByRole("slider", { name: "胜率走势" }));
  await expect(page.locator(".steps")).toContainText(/[45] \/ 9/);
  await game.press(page.getByRole("button", { name: "第 2 手" }));
  await game.play("k10k11");
  await expect(game.text("试下 2 手")).toBeVisible();
  await game.press("回到棋谱");
  await game.expectStones(2);
  await expect(game.text(/按中等棋力估计，黑棋胜率 \d+%/)).toBeVisible();
});

test("an analysis shows its progress, and can be left for a game", async ({ game, page }) => {
  await game.open();
  const release = await game.holdComputer();
  await page.goto(REVIEW);
  await expect(page.getByRole("progressbar", { name: "分析中" })).toBeVisible();
  await game.press("回大厅");
  await game.start();
  await game.play("h8");
  await release();
  await game.expectStones(2);
});

test("a game is copied and saved, and a local link is explained", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(REVIEW);
  await game.press("分享");
  await game.press("复制链接");
  await expect(game.text(/本地地址.*已复制/)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`无禁手\n${CARELESS}`);
  await game.press("复制着法");
  await expect(page.locator(".outcome")).toHaveText("已复制。");
  expect(String(await game.download("保存 SGF"))).toMatch(/^\(;FF\[4\].*RU\[freestyle\]RE\[B\+\];B\[dl\];W\[ek\]/);
  await game.press("保存图片");
  const picture = await game.download("存为 PNG");
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1296]);
});

test("a bad link is refused with the move and the cause, and disturbs nothing", async ({ game }) => {
  await game.openWith({ current: savedGame("h8") });
  const entries = await game.stored();
  for (const [link, cause] of [
    ["renju/h8i9h8", "第 3 手 h8 已经有棋子了"],
    ["renju/h8p3", "第 2 手 p3 不在棋盘上"],
    ["chess/h8", "freestyle、renju 或 standard"],
    ["renju/", "没有找到着法"],
  ]) {
    await game.open(`./#/review/${link}`);
    await expect(game.text(cause)).toBeVisible();
  }
  expect([await game.stored(), Object.keys(entries)]).toEqual([entries, ["current"]]);
});

test("a renju game that ends on a forbidden move is White's, with the move marked", async ({ game, page }) => {
  await game.open("./#/review/renju/f8f9g8g7h6i9h7e7h8");
  await analysed(game);
  await expect(page.locator(".faulted")).toHaveAttribute("data-point", "h8");
  await expect(page.locator(".commentary")).toContainText("禁手");
});

test("under exactly five, six wins nothing in a review or in practice from it", async ({ game, page }) => {
  await game.openWith({}, "./#/records");
  await (await game.importField()).fill("a1 h8 b1 j9 c1 l12 e1 h13 f1 o5 d1");
  await game.press("打开");
  await expect(page.locator(".commentary")).toContainText("黑棋在第 11 手获胜");
  await game.press(game.radio("恰好五连"));
  await expect(page).toHaveURL(/#\/review\/standard\/a1h8/);
  await analysed(game);
  await expect(page.locator(".commentary")).not.toContainText("获胜");
  await game.press("上一手");
  await game.press("从这里再下");
  await game.press("开始");
  await game.play("d1");
  await game.expectStones(12);
  await page.reload();
  await game.expectStones(12);
  await expect(game.text("恰好五连")).toBeVisible();
});

test("a reload keeps a review's place, names, remarks and assumed rule", async ({ game, page }) => {
  await game.open("./#/records");
  await (await game.importField()).fill("(;PB[甲 <b>]PW[乙];B[hh];W[ig]C[这里 要小心];B[jf])");
  await game.press("打开");
  await game.press("上一手");
  await game.expectStones(2);
  await page.reload();
  await game.expectStones(2);
  for (const kept of ["甲 <b>", "这里 要小心", "没有写明规则"]) await expect(game.text(kept)).toBeVisible();
  await page.goto("about:blank");
  await game.open(REVIEW);
  await game.expectStones(9);
  await expect(game.text("甲")).toHaveCount(0);
});

test("on a public address the link opens the same review", async ({ game, page }) => {
  await game.open(`http://${PUBLIC_HOST}:${PORT}/${REVIEW}`);
  await game.press("分享");
  await game.press("复制链接");
  await expect(page.getByRole("textbox")).toHaveValue(`http://${PUBLIC_HOST}:${PORT}/#/review/freestyle/${CARELESS}`);
});

test("playing on is practice with a place of its own, and Back returns to the review", async ({ game, page }) => {
  await game.openWith({ current: savedGame("a1a2", against("easy")) }, REVIEW);
  await game.press(page.getByRole("button", { name: "第 2 手" }));
  await game.press("从这里再下");
  await game.press(game.radio("白棋"));
  await game.press("开始");
  await expect(page).toHaveURL(/#\/practice\/game$/);
  await game.expectStones(3);
  await page.goBack();
  await expect(page.locator(".commentary")).toContainText("第 2 手");
  await game.press("回大厅");
  await expect(game.link("继续练习局")).toBeVisible();
  await game.press(game.link("继续上一局"));
  await expect(game.point("a2")).toHaveAttribute("data-stone");
});

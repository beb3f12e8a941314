import { against, expect, type Game, PHONE, test } from "../support/game";

/** Follows the hints or, with `carelessly`, fills the edge, until the game is over. */
async function playToTheEnd(game: Game, carelessly: boolean): Promise<void> {
  const [over, myTurn] = [game.button("再来一局"), game.text("请落子")];
  for (;;) {
    await expect(over.or(myTurn)).toBeVisible();
    if (await over.isVisible()) return;
    if (!carelessly) await game.press("提示");
    const choice = carelessly ? "[data-point]:not([data-stone], [data-forbidden])" : ".board .suggested";
    await game.play((await game.page.locator(choice).first().getAttribute("data-point")) ?? "");
  }
}

for (const [level, rule, first, options] of [
  ["入门", "有禁手", "我执黑", PHONE],
  ["普通", "无禁手", "我执黑", {}],
  ["普通", "有禁手", "电脑执黑", PHONE],
  ["高手", "无禁手", "电脑执黑", PHONE],
  ["高手", "有禁手", "我执黑", {}],
  ["入门", "无禁手", "随机", {}],
] as const) {
  test.describe(() => {
    test.use(options);
    test(`a whole game against ${level}, ${rule}, ${first}`, async ({ game }) => {
      test.slow();
      await game.start([level, rule, first]);
      await playToTheEnd(game, first !== "我执黑" || level === "高手");
      const result = await game.page.locator(".result h2").textContent();
      if (level === "高手") expect(result).toBe("电脑赢了");
      await game.press("回大厅");
      await expect(game.counts(level)).toHaveText(
        ["你赢了", "电脑赢了", "和棋"].map((it) => (it === result ? "1" : "0")),
      );
    });
  });
}

test("the computer opens on the centre, and undo takes back two moves but not that one", async ({ game }) => {
  await game.start(["电脑执黑"]);
  await expect(game.point("h8")).toHaveAttribute("data-stone", "black");
  await expect(game.button("悔棋")).toBeDisabled();
  await game.play("a1");
  await game.expectStones(3);
  await game.press("悔棋");
  await game.expectStones(1);
});

test("while it thinks, the board and undo wait, and a restart drops its answer", async ({ game, page }) => {
  await game.start();
  const release = await game.holdComputer();
  await game.play("a1");
  await expect(game.text("思考中")).toBeVisible();
  await expect(game.button("悔棋")).toBeDisabled();
  await game.press(game.point("c3"));
  await page.keyboard.press("z");
  await game.expectStones(1);
  await page.keyboard.press("r");
  await page.keyboard.press("Enter");
  await game.expectStones(0);
  await game.play("o15");
  await release();
  // The stale answer comes first, and would lie beside a1.
  await expect(game.page.locator("[data-stone=white]")).toHaveAttribute("data-point", /^[k-o]1[1-5]$/);
  await game.expectStones(2);
});

test("leaving while it thinks keeps the game, which goes on when resumed", async ({ game }) => {
  await game.start();
  const release = await game.holdComputer();
  await game.play("h8");
  await game.press("回大厅");
  await expect(game.link("继续上一局")).toContainText("1 手");
  await release();
  await game.press(game.link("继续上一局"));
  await game.expectStones(2);
});

for (const [pace, least, most] of [
  ["即时", 300, 400],
  ["较快", 1000, 2000],
  ["真实", 2000, 5000],
] as const) {
  test(`the pace ${pace} is the whole wait`, async ({ game, page }) => {
    await page.clock.install({ time: 0 });
    await game.start(["入门"]);
    await game.press("设置");
    await game.press(game.radio(pace));
    await game.press("关闭");
    await page.clock.pauseAt(600_000);
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (this: Worker, message: unknown) {
        this.addEventListener("message", (event) => event.data !== true && Object.assign(window, { answered: true }));
        post.call(this, message);
      };
    });
    await game.play("h8");
    // The computer is asked once the player's stone is painted.
    const painting = 30;
    await page.clock.runFor(painting);
    await expect.poll(() => page.evaluate("window.answered")).toBe(true);
    await page.clock.runFor(least - painting);
    await game.expectStones(1);
    await page.clock.runFor(most - least);
    await game.expectStones(2);
  });
}

test("a hint marks a move and says why, and threats can be outlined", async ({ game, page }) => {
  await game.resume("h8h9a1i9a3j9", against("easy"));
  await expect(page.locator(".outlined")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(game.text(/试试 [GK]9：挡住对方的活三/)).toBeVisible();
  await expect(page.locator(".suggested")).toHaveCount(1);
  await game.press("设置");
  await game.checkbox("威胁提醒").check();
  await expect(page.locator(".outlined[data-stone=white]")).toHaveCount(3);
  expect(JSON.parse((await game.stored()).current).practice).toBe(false);
});

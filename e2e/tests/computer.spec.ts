import { against, expect, type Game, PHONE, points, test } from "../support/game";

/** Follows the hints or, with `carelessly`, fills the edge, until the game is over. */
async function playToTheEnd(game: Game, carelessly: boolean): Promise<void> {
  const [over, myTurn] = [game.button("再来一局"), game.text("请落子")];
  for (;;) {
    await expect(over.or(myTurn)).toBeVisible();
    if (await over.isVisible()) return;
    if (!carelessly) {
      await game.press("提示");
      await expect(game.page.locator(".advice")).toBeVisible();
      await game.press("提示");
    }
    const hinted = await game.page.locator(".suggested").count();
    const choice = hinted ? ".suggested" : "[data-point]:not([data-stone], [data-forbidden])";
    await game.play((await game.page.locator(choice).first().getAttribute("data-point")) ?? "");
  }
}

for (const [level, rule, first, options] of [
  ["入门", "有禁手", "我执黑", PHONE],
  ["高手", "无禁手", "电脑执黑", {}],
] as const) {
  test.describe(() => {
    test.use(options);
    test(`a whole game against ${level}, ${rule}, ${first}`, async ({ game }) => {
      test.slow();
      await game.start([level, rule, first]);
      await playToTheEnd(game, first !== "我执黑");
      const result = await game.page.locator(".result h2").textContent();
      if (level === "高手") expect(result).toBe("电脑赢了");
      await game.press("回大厅");
      await expect(game.counts(level)).toHaveText(
        ["你赢了", "电脑赢了", "和棋"].map((it) => (it === result ? "1" : "0")),
      );
    });
  });
}

test("while it thinks, the board and undo wait, and a restart drops its answer", async ({ game, page }) => {
  await game.start();
  const release = await game.holdComputer();
  await game.play("d4");
  await expect(game.text("思考中")).toBeVisible();
  await expect(game.button("悔棋")).toBeDisabled();
  await game.press(game.point("c3"));
  await page.keyboard.press("z");
  await game.expectStones(1);
  await page.keyboard.press("r");
  await expect(game.dialog()).toBeVisible();
  await page.keyboard.press("Enter");
  await game.expectStones(0);
  await game.play("l12");
  await release();
  // The stale answer would lie beside d4.
  await expect(game.page.locator("[data-stone=white]")).toHaveAttribute("data-point", /^[i-o](9|1\d)$/);
  await game.expectStones(2);
});

test("a hint names the threat, then marks a move and says why, and threats can be outlined", async ({ game, page }) => {
  await game.resume("h8h9a1i9a3j9", against("easy"));
  await expect(page.locator(".outlined")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(game.text("对方有活三，不能不管")).toBeVisible();
  await expect(page.locator(".shapes .theirs text")).toHaveText(["活三"]);
  await expect(game.point("i9")).toHaveAccessibleName("I9 白子 已圈出 活三");
  await expect(page.locator(".suggested")).toHaveCount(0);
  await game.press("下在哪里？");
  await expect(game.text(/试试 [GK]9：挡住对方的活三/)).toBeVisible();
  await expect(page.locator(".suggested")).toHaveCount(1);
  await game.press("设置");
  await game.press(game.checkbox("威胁提醒"));
  await page.reload();
  await expect(page.locator(".outlined[data-stone=white]")).toHaveCount(3);
  expect(JSON.parse((await game.stored()).current).practice).toBe(false);
});

for (const [rule, moves, words] of [
  ["freestyle", "h8a1i8a3j8a5k8", "已经挡不住了"],
  ["renju", "f8h4g8h6f10h7g9a1h3h5", "唯一能挡的 H8 是三三禁手"],
]) {
  test(`a hint says ${words}, and offers to undo`, async ({ game, page }) => {
    await game.resume(moves, {}, rule);
    await game.press("提示");
    await expect(game.text(words)).toBeVisible();
    await expect(page.locator(".suggested")).toHaveCount(0);
    await game.press(page.locator(".panel").getByRole("button", { name: "悔棋" }));
    await game.expectStones(points(moves).length - 1);
  });
}

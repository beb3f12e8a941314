import { against, BLACK_WINS, expect, Game, savedGame, test } from "../support/game";

test("closing the page keeps the game, its own set-up and its undo", async ({ game, context }) => {
  await game.start(["入门", "有禁手"]);
  await game.play("h8");
  await game.expectStones(2);
  await game.stored();
  await game.page.close();
  const again = new Game(await context.newPage());
  await again.open();
  await again.press(again.radio("双人对战"));
  await expect(again.link("继续上一局")).toContainText("入门 · 执黑 · 有禁手 · 2 手");
  await again.press(again.link("继续上一局"));
  await again.expectStones(2);
  await again.press("悔棋");
  await again.expectStones(0);
});

test("the clock goes on from where it was, and only while the game is on screen", async ({ game, page }) => {
  await page.clock.setFixedTime(1_000_000);
  await game.resume("h8", { used_ms: 60_000 });
  await page.clock.setFixedTime(1_005_000);
  await game.press("回大厅");
  await page.clock.setFixedTime(2_000_000);
  await game.press(game.link("继续上一局"));
  await expect(page.locator(".clock")).toHaveText("01:05");
  await page.clock.setFixedTime(2_007_000);
  await expect(page.locator(".clock")).toHaveText("01:12");
  await page.reload();
  await expect(page.locator(".clock")).toHaveText("01:12");
});

test("a result is counted once, however often it is reopened", async ({ game, page }) => {
  await game.resume(BLACK_WINS.slice(0, -2), against("expert"));
  await game.play("l8");
  await game.stored();
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(page.locator(".result")).toContainText("胜 1 · 负 0");
  }
  await game.press("回大厅");
  await expect(game.counts("高手")).toHaveText(["1", "0", "0"]);
  await expect(game.link("继续上一局")).toHaveCount(0);
});

for (const canHear of [true, false]) {
  test(`a second tab that ${canHear ? "hears" : "misses"} the first catches up`, async ({ game, context }) => {
    if (!canHear) await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
    await game.resume("h8a1i8a3j8a5k8a7");
    const other = new Game(await context.newPage());
    await other.open("./#/game");
    await game.play("l8");
    await game.stored();
    if (!canHear) await other.press(other.point("c3"));
    await expect(other.text("另一个标签页")).toBeVisible();
    await expect(other.page.locator(".result")).toContainText("黑胜 1");
    await expect(other.point("c3")).not.toHaveAttribute("data-stone");
    expect(JSON.parse((await game.stored()).current).game.moves).toBe(BLACK_WINS);
  });
}

for (const [damage, current] of Object.entries({
  "cut short": savedGame("h8i9").slice(0, 70),
  garbled: "\u0000ÿ<b>",
  "of the wrong shape": { version: 1, moves: [1, 2] },
  "an illegal game": savedGame("h8h8"),
})) {
  test(`a saved game that is ${damage} is set aside, and the rest is kept`, async ({ game }) => {
    await game.openWith({ current, "result/easy/win/1": "" });
    await expect(game.text("保存的棋局已损坏")).toBeVisible();
    await expect(game.counts("入门")).toHaveText(["1", "0", "0"]);
    const raw = typeof current === "string" ? current : JSON.stringify(current);
    await expect
      .poll(() => game.stored().then(Object.entries))
      .toContainEqual([expect.stringMatching(/^unreadable\/current/), raw]);
    await game.press("知道了");
    await game.start(["双人对战"]);
    await game.play("h8");
  });
}

test("a damaged setting or record spoils no other", async ({ game, page }) => {
  await game.openWith({ "game/1": "{", "game/1798000000000-1": savedGame(BLACK_WINS) });
  await page.evaluate(() => Object.assign(localStorage, { "gomoku.v1.level": "hard?", "gomoku.v1.rule": "renju" }));
  await page.reload();
  await expect(game.text("一项设置已损坏")).toBeVisible();
  await expect(game.radio("普通")).toBeChecked();
  await expect(game.radio("有禁手")).toBeChecked();
  await game.press(game.link("棋谱"));
  await expect(game.text("一份棋谱已损坏")).toBeVisible();
  await expect(game.text("我的对局（1）")).toBeVisible();
  await expect.poll(() => game.stored().then(Object.values)).toEqual(expect.arrayContaining(["{", "hard?"]));
});

test("a newer version's game is never overwritten", async ({ game }) => {
  await game.openWith({ current: '{"version":2}' });
  await expect(game.text("更新的版本")).toBeVisible();
  await game.start(["双人对战"]);
  await game.play("h8");
  expect(await game.stored()).toEqual({ current: '{"version":2}' });
});

test("a newer version's database is left alone", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open("gomoku", 2).addEventListener("success", () => resolve(0))),
  );
  await game.start(["双人对战"]);
  await game.play("h8");
  await expect(game.text("更新的版本")).toBeVisible();
  expect(await game.stored()).toEqual({});
});

for (const [state, script] of Object.entries({
  blocked: `for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });`,
  full: "IDBObjectStore.prototype.put = function () { this.transaction.abort(); return {}; };",
})) {
  test(`with storage ${state} the game is playable, and says so once`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.start(["双人对战"]);
    await game.press("知道了");
    await game.play(BLACK_WINS);
    await expect(page.locator(".result")).toContainText("黑胜 1");
    await expect(game.text("无法保存")).toHaveCount(0);
  });
}

test("the browser is asked to keep the storage", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { asked: true }));
  });
  await game.start();
  await expect.poll(() => page.evaluate("window.asked")).toBe(true);
});

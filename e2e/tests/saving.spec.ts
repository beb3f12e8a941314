import { BLACK_WINS, expect, Game, test } from "../support/game";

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

test("a newer version's database is left alone", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open("gomoku", 4).addEventListener("success", () => resolve(0))),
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

test("the clock outlasts a reload, and takes no notice of the system's", async ({ game, page }) => {
  await page.clock.install();
  await game.resume("h8", { used_ms: 60_000 });
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.clock.runFor(600_000);
  await expect(page.locator(".clock")).toHaveText(/^11:\d\d$/);
  await page.reload();
  await expect(page.locator(".clock")).toHaveText(/^11:\d\d$/);
});

test("other tabs hear of a save and catch up", async ({ game, context }) => {
  await game.resume("h8a1i8a3j8a5k8a7");
  const [other, records] = [new Game(await context.newPage()), new Game(await context.newPage())];
  await other.open("./#/game");
  await records.open("./#/records");
  await game.play("l8");
  await expect(other.text("另一个标签页")).toBeVisible();
  await expect(other.page.locator(".result")).toContainText("黑胜 1");
  await expect(records.text("我的对局（1）")).toBeVisible();
});

test("a value that is no text is set aside, and the rest is kept", async ({ game }) => {
  const current = { version: 1, moves: [1, 2] };
  await game.openWith({ current, "result/easy/win/1": "" });
  await expect(game.text("保存的棋局已损坏")).toBeVisible();
  await expect(game.counts("入门")).toHaveText(["1", "0", "0"]);
  await expect
    .poll(() => game.stored().then(Object.entries))
    .toContainEqual([expect.stringMatching(/^unreadable\/current/), JSON.stringify(current)]);
});

test("a game and its result outlast a page that has lost its database", async ({ game, page, context }) => {
  await game.resume("h8a1i8a3j8a5");
  await page.evaluate(() => {
    const lost = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
    IDBDatabase.prototype.transaction = lost;
    IDBFactory.prototype.open = lost;
  });
  await game.play("k8a7l8");
  await game.press("再来一局");
  await game.play("c3");
  await page.close();
  const again = new Game(await context.newPage());
  await again.open();
  await expect(again.link("继续上一局")).toContainText("1 手");
  await expect(again.counts("局数")).toHaveText(["1", "0", "0"]);
});

test("the browser is asked to keep the storage once a game is over", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { asked: true }));
  });
  await game.resume(BLACK_WINS.slice(0, -2));
  await game.play("l8");
  await expect.poll(() => page.evaluate("window.asked")).toBe(true);
});

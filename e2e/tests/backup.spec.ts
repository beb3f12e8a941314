import { readFileSync } from "node:fs";
import { BLACK_WINS, expect, Game, savedGame, test } from "../support/game";
import { ROOT } from "../support/programs";

const VERSION_1 = `${ROOT}/crates/play/tests/fixtures/backup-v1.json`;

async function backUp(game: Game): Promise<string> {
  const download = game.page.waitForEvent("download");
  await game.press("备份");
  return readFileSync(await (await download).path(), "utf8");
}

async function fillStorage({ page }: Game): Promise<() => Promise<void>> {
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  return () => makeRoom.evaluate((make) => void make());
}

test("a backup of version 1 restores whole, once, and is written back the same", async ({ game, page }) => {
  const fixture = readFileSync(VERSION_1, "utf8").trim();
  const restore = (text: string) =>
    page.getByLabel("恢复").setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await game.open();
  await game.press("设置");
  await expect(game.text(/Safari 在七天.*安装/)).toBeVisible();
  for (const [bad, message] of [
    [fixture.slice(0, -9), "不是完整的"],
    [fixture.replace("h8i9g9", "h8h8"), "已损坏"],
  ]) {
    await restore(bad);
    await expect(game.text(message)).toBeVisible();
    expect(await game.stored()).toEqual({});
  }
  for (let times = 0; times < 2; times++) {
    await restore(fixture);
    await expect(game.text("已恢复")).toBeVisible();
    expect(await backUp(game)).toBe(fixture);
    await expect(game.text("备份已下载")).toBeVisible();
  }
  await game.press("关闭");
  await expect(game.counts("高手")).toHaveText(["0", "1", "0"]);
  await expect(game.link("继续上一局")).toContainText("入门 · 执白 · 有禁手 · 3 手");
});

test("a restore that brings a game onto the screen does not blame another tab", async ({ game, page }) => {
  await game.resume(BLACK_WINS);
  await game.press("设置");
  await page.getByLabel("恢复").setInputFiles(VERSION_1);
  await game.expectStones(3);
  expect(await page.locator(".notice").count()).toBe(0);
});

test("a game that went on differently elsewhere is restored as a record", async ({ game, page }) => {
  await game.resume("h8a1c3");
  const backup = { format: "gomoku-backup", version: 1, settings: [], entries: [["current", savedGame("h8a1d4e5")]] };
  await game.press("设置");
  await page
    .getByLabel("恢复")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) });
  await expect(game.text("已恢复")).toBeVisible();
  await game.expectStones(3);
  await game.open("./#/records");
  await expect(page.getByRole("button", { name: /未下完.*4 手/ })).toBeVisible();
});

test("what full storage refused is in the backup, and is stored once there is room", async ({ game }) => {
  await game.resume("h8a1");
  const makeRoom = await fillStorage(game);
  await game.play(BLACK_WINS.slice(4));
  await expect(game.text("无法保存")).toBeVisible();
  await game.press("设置");
  const keys = ["current", "game/1798000000000-1", "result/friend/black/1798000000000-1"];
  const entries = Object.fromEntries(JSON.parse(await backUp(game)).entries);
  expect(Object.keys(entries).sort()).toEqual(keys);
  expect(entries.current).toContain(BLACK_WINS);
  await game.press("关闭");
  await makeRoom();
  await game.press("再来一局");
  await expect(game.text("无法保存")).toHaveCount(0);
  expect(Object.keys(await game.stored())).toEqual(keys);
});

test("with storage blocked, a backup holds this visit and says so", async ({ game, page }) => {
  await page.addInitScript('Object.defineProperty(window, "indexedDB", { value: undefined })');
  await game.start(["双人对战"]);
  await game.play("h8i9");
  await game.press("设置");
  expect(await backUp(game)).toContain("h8i9");
  await expect(game.text("只含这次打开页面后的内容")).toBeVisible();
});

for (const [state, moves] of [
  ["unfinished", "h8a1o1a2"],
  ["won the other way", "h8a1o1a2o3a3o5a4o7a5"],
]) {
  test(`a game ${state} in full storage outlasts another tab's save, and counts once`, async ({ game, context }) => {
    await game.resume("h8a1");
    const other = new Game(await context.newPage());
    await other.open("./#/game");
    await fillStorage(game);
    await game.play(moves.slice(4));
    await other.play(BLACK_WINS.slice(4));
    await expect(game.text("黑棋获胜")).toBeVisible();
    await game.press("设置");
    const entries: string[][] = JSON.parse(await backUp(game)).entries;
    const under = (prefix: string) => entries.filter(([key]) => key.startsWith(prefix));
    expect(under("result/")).toHaveLength(1);
    expect(under("game/").map(([, raw]) => JSON.parse(raw).game.moves)).toEqual([BLACK_WINS, moves]);
  });
}

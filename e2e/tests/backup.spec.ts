import { readFileSync } from "node:fs";
import { BLACK_WINS, expect, type Game, PHONE, test } from "../support/game";
import { fixture } from "../support/programs";

async function backUp(game: Game): Promise<string> {
  const download = game.page.waitForEvent("download");
  await game.press("备份");
  return readFileSync(await (await download).path(), "utf8");
}

const restore = ({ page }: Game, text: string) =>
  page
    .getByLabel("恢复", { exact: true })
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a backup of version 1 restores whole, says where its game is, and is written back", async ({ game }) => {
  const old = readFileSync(fixture(1), "utf8").trim();
  await game.open();
  await game.press("设置");
  await expect(game.text(/Safari 在七天.*安装/)).toBeVisible();
  await restore(game, old.slice(0, -9));
  await expect(game.text("不是完整的")).toBeVisible();
  await restore(game, old);
  await expect(game.dialog()).toContainText(/新增棋谱 1 局、战绩 2 条.*入门 · 执白 · 有禁手 · 3 手.*继续上一局/);
  const { settings, entries } = JSON.parse(old);
  expect(JSON.parse(await backUp(game))).toMatchObject({
    version: 3,
    settings: expect.arrayContaining(settings),
    entries: entries.map(([key, value]: string[]) => [key, value.includes('"game"') ? expect.any(String) : value]),
  });
  await expect(game.text("备份已下载")).toBeVisible();
  await game.press("关闭");
  await expect(game.counts("高手")).toHaveText(["0", "1", "0"]);
  await expect(game.link("继续上一局")).toContainText(/入门 · 执白 · 有禁手 · 3 手/);
});

test("what full storage refused is in the backup, and is stored once there is room", async ({ game, page }) => {
  await game.resume("h8a1i8a3j8a5k8a7");
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await game.play("l8");
  await expect(game.text("无法保存")).toBeVisible();
  await game.press("设置");
  const keys = ["current", "game/1798000000000-1", "result/friend/black/1798000000000-1", "score"];
  const entries = Object.fromEntries(JSON.parse(await backUp(game)).entries);
  expect([Object.keys(entries), JSON.parse(entries.current).game.moves]).toEqual([keys, BLACK_WINS]);
  await game.press("关闭");
  await makeRoom.evaluate((make) => void make());
  await game.press("再来一局");
  await expect(game.text("无法保存")).toHaveCount(0);
  expect(Object.keys(await game.stored())).toEqual(keys);
});

test.describe("in WeChat on an iPhone", () => {
  test.use({ ...PHONE, userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile MicroMessenger/8.0.50" });

  test("a backup is text to copy, and pasted text restores", async ({ game, page }) => {
    await game.resume("h8i9");
    await game.press("设置");
    await expect(game.text("先在这里备份，再到那里恢复")).toBeVisible();
    await game.press("备份");
    await expect(game.text("在浏览器打开")).toBeVisible();
    const text = await page.getByRole("textbox").inputValue();
    await game.press("关闭");
    await game.press("设置");
    await game.press("粘贴备份");
    await page.getByRole("textbox").fill(text.replace("h8i9", "h8i9j10"));
    await game.press("导入粘贴的文字");
    await game.expectStones(3);
  });

  test("a picture is shown to press and hold", async ({ game, page }) => {
    await game.open("./#/review/renju/h8i9");
    await game.press("分享");
    await game.press("保存图片");
    await game.press("存为 PNG");
    await expect(page.getByRole("img", { name: "棋谱图片" })).toHaveJSProperty("naturalWidth", 1296);
    await expect(game.text("长按图片")).toBeVisible();
  });
});

// What each release left in the browser's own storage. Backups of them are tested in `app`.
import { readFileSync } from "node:fs";
import { expect, type Game, test } from "../support/game";
import { fixture } from "../support/programs";

async function openAsLeft(game: Game, version: number | string): Promise<void> {
  const { settings, entries } = JSON.parse(readFileSync(fixture(version), "utf8"));
  await game.page.addInitScript((settings: string[][]) => {
    if (location.pathname.endsWith("blank"))
      for (const [name, word] of settings) localStorage.setItem(`gomoku.v1.${name}`, word);
  }, settings);
  await game.openWith(Object.fromEntries(entries));
  expect(Object.keys(await game.stored())).toEqual(entries.map(([key]: string[]) => key));
  expect(await game.page.evaluate(() => indexedDB.databases())).toEqual([{ name: "gomoku", version: 3 }]);
  await game.page.reload();
}

test("version 1's database and settings open whole", async ({ game }) => {
  await openAsLeft(game, 1);
  await expect(game.radio("有禁手")).toBeChecked();
  await expect(game.counts("高手")).toHaveText(["0", "1", "0"]);
  await expect(game.link("继续上一局")).toContainText(/入门 · 执白 · 有禁手 · 3 手/);
  await game.press(game.link("棋谱"));
  await expect(game.text("黑棋获胜")).toBeVisible();
});

test("version 2's games and settings open whole", async ({ game }) => {
  await openAsLeft(game, "2-starts");
  await expect(game.radio("自适应")).toBeChecked();
  await expect(game.link("继续上一局")).toContainText("三手交换");
  await game.press(game.link("棋谱"));
  await expect(game.text("我的对局（2）")).toBeVisible();
});

test("version 2's study opens whole", async ({ game, page }) => {
  await openAsLeft(game, "2-studies");
  await game.press(game.link("摆棋"));
  await expect(page.getByRole("textbox", { name: "名字" })).toHaveValue("书上的题");
  await expect(page.getByRole("blockquote")).toHaveText("[注]");
  await game.expectStones(4);
});

test("an open tab of version 2 gives way, and its database is upgraded", async ({ game, page, context }) => {
  const old = await context.newPage();
  await old.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await old.goto("blank");
  await old.evaluate(async () => {
    const opening = indexedDB.open("gomoku", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries").put("", "result/easy/win/1");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    // As that release does.
    opening.result.onversionchange = () => opening.result.close();
  });
  await page.goto("./");
  await expect(game.counts("入门")).toHaveText(["1", "0", "0"]);
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Page } from "@playwright/test";
import { BLACK_WINS, test as base, expect, Game } from "../support/game";
import { chromiumOptions, GOMOKU, HOME_HOST, PORT } from "../support/programs";
import { analysed } from "../support/screens";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
};
const SUB_PATH = "/some/where/";

/** An export on a plain file host, under a sub-path. It does not know WebAssembly's media type. */
const test = base.extend<{ host: { folder: string; url: string; stop: () => void } }>({
  host: async ({ serviceWorkers: _ }, use, info) => {
    const folder = info.outputPath("site");
    execFileSync(GOMOKU, ["export", folder]);
    const server = createServer((request, response) => {
      const file = path.join(folder, request.url?.replace(SUB_PATH, "") || "index.html");
      if (!request.url?.startsWith(SUB_PATH) || !existsSync(file)) return void response.writeHead(404).end();
      response.writeHead(200, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" }).end(readFileSync(file));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    await use({ folder, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`, stop });
    stop();
  },
});

test.use({ serviceWorkers: "allow", launchOptions: chromiumOptions(true) });

const installed = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("after one visit to an export, everything works with the host gone", async ({ game, page, host }) => {
  await game.open(host.url);
  await installed(page);
  const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  host.stop();
  await page.reload();
  await game.start(["高手"]);
  await game.play("h8");
  await game.expectStones(2);
  await game.open(`${host.url}#/review/renju/${BLACK_WINS}`);
  await expect(page.locator(".moments .key").first()).toBeVisible();
  await analysed(game);
  await game.open(`${host.url}?from=somewhere#/practice/trap/1`);
  await expect(game.text("白先，冲四抓禁手")).toBeVisible();
  await game.press("帮助");
  await expect(game.text("玩法概述")).toBeVisible();
  await game.open(`${host.url}#/records`);
  await (await game.importField()).fill("h8 i9 j10");
  await game.press("打开");
  await game.expectStones(3);
  const buffer = await page.locator(".board").screenshot();
  await game.open(`${host.url}#/picture`);
  await page.getByLabel("识别图片").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  await expect(game.text("黑 2 子，白 1 子")).toBeVisible();
  await game.press("设置");
  await game.press("备份");
  await expect(game.text("备份已下载")).toBeVisible();
});

test("a cache that the browser has emptied is filled again on the next visit", async ({ game, page, host }) => {
  const kept = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0] ?? "none")).keys()).length);
  await game.open(host.url);
  await installed(page);
  const whole = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await expect.poll(kept).toBe(whole);
  host.stop();
  await page.reload();
  await expect(game.button("开始对局")).toBeVisible();
});

/** Turns the export into a later release, which differs in its style sheet, and deletes the old sheet. */
function release(folder: string): void {
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(path.join(folder, file), change(readFileSync(path.join(folder, file), "utf8")));
  const [old] = readFileSync(path.join(folder, "index.html"), "utf8").match(/assets\/web-\w+\/style\.css/) ?? [""];
  cpSync(path.join(folder, old), path.join(folder, "assets/style-next.css"));
  rmSync(path.join(folder, old));
  edit("index.html", (text) => text.replace(old, "assets/style-next.css"));
  edit("sw.js", (text) => text.replace(old, "assets/style-next.css").replace('RELEASE="', 'RELEASE="next'));
}

test("a new release takes over whole, and never during a game", async ({ game, page, context, host }) => {
  const sheet = (page: Page) => expect(page.locator("link[rel=stylesheet]"));
  await game.open(host.url);
  await installed(page);
  await game.start(["双人对战"]);
  await game.play("h8");
  release(host.folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");

  await page.reload();
  await game.play("i9");
  const other = new Game(await context.newPage());
  await other.open(host.url);
  for (const open of [page, other.page]) await sheet(open).not.toHaveAttribute("href", /next/);
  await other.page.close();

  await game.press("回大厅");
  await page.reload();
  await sheet(page).toHaveAttribute("href", /next/);
  await expect(game.link("继续上一局")).toContainText("2 手");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next")]);
});

test("it plays, saves and shares over plain http", async ({ game, page }) => {
  await game.open(`http://${HOME_HOST}:${PORT}/`);
  expect(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  await game.start();
  await game.play("h8");
  await game.expectStones(2);
  await game.stored();
  await page.reload();
  await game.expectStones(2);
  await game.open(`http://${HOME_HOST}:${PORT}/#/review/renju/h8i9`);
  await game.press("分享");
  await game.press("复制链接");
  await expect(game.text(/本地地址.*请手动复制/)).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveValue(/h8i9$/);
});

import { execFileSync } from "node:child_process";
import { sizeOf } from "../support/download";
import { expect, test } from "../support/game";
import { LAB } from "../support/programs";
import { analyseInWorker, benchmarkInWorker } from "../support/worker";

const MOST_BYTES = 300_000;

for (const rule of ["无禁手", "有禁手"]) {
  test(`under ${rule}, the download until the computer's first reply is within its limit`, async ({
    game,
    context,
    request,
  }) => {
    const urls = new Set<string>();
    context.on("request", (sent) => urls.add(sent.url()));
    await game.start([rule]);
    await game.play("h8");
    await game.expectStones(2);
    // A browser with a window fetches these by itself, with one of the manifest's icons.
    for (const name of ["manifest.webmanifest", "icon-64.png", "icon-512.png", "sw.js"])
      urls.add(new URL(name, game.page.url()).href);
    urls.delete(new URL("icon-192.png", game.page.url()).href);
    // The page, the worker, and the small network for one rule.
    expect([...urls].filter((url) => url.endsWith(".wasm"))).toHaveLength(3);
    const { served, gzipped } = await sizeOf(request, urls);
    console.log(`download under ${rule}: ${served} bytes as served, ${gzipped} with gzip`);
    expect(served).toBeLessThanOrEqual(MOST_BYTES);
  });
}

test("the title is painted before the wasm arrives, and nothing jumps after", async ({ game, page }) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.route("**/web-*/module.wasm", (route) => arrival.then(() => route.continue()));
  await page.goto("./", { waitUntil: "commit" });
  await expect(game.text("正在摆棋盘")).toBeVisible();
  const title = page.getByRole("heading", { name: "五子棋" });
  const before = await title.boundingBox();
  arrive();
  await expect(game.button("开始对局")).toBeVisible();
  expect(await title.boundingBox()).toMatchObject({ x: before?.x, y: before?.y });
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
});

test("the worker searches exactly as the native engine does", async ({ game, page }) => {
  await game.open();
  const { moves, nodes } = await benchmarkInWorker(page, 8);
  expect(execFileSync(LAB, ["bench", "search", "--depth", "8"], { encoding: "utf8" })).toContain(
    `moves ${moves}\nnodes ${nodes}\n`,
  );
});

test("the worker reports three lines in each round of an analysis", async ({ game, page }) => {
  await game.open();
  const [rounds] = await analyseInWorker(page, ["h8i9j6"], 50_000);
  expect(rounds.map((round) => round.lines)).toEqual([3, 3, 3]);
});

test("the server sends types, compression and cache headers, and only its own files", async ({ request }) => {
  const page = await request.get("./");
  expect(page.headers()).toMatchObject({
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-cache",
    "content-encoding": "br",
  });
  expect(await page.text()).toContain("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  expect((await request.get("./", { headers: { "If-None-Match": page.headers().etag } })).status()).toBe(304);
  const wasm = `${(await page.text()).match(/assets\/web-\w+/)}/module.wasm`;
  for (const [accepted, encoding] of [
    ["gzip, br;q=0", "gzip"],
    ["identity", undefined],
  ]) {
    const headers = (await request.get(wasm, { headers: { "Accept-Encoding": accepted ?? "" } })).headers();
    expect([headers["content-type"], headers["content-encoding"]]).toEqual(["application/wasm", encoding]);
    expect(headers["cache-control"]).toContain("immutable");
  }
  for (const other of ["Cargo.toml", "assets/", "assets/..%2f..%2fCargo.toml"])
    expect((await request.get(other)).status()).toBe(404);
  expect((await request.post("./")).status()).toBe(405);
});

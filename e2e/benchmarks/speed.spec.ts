// Figures, not tests: run them alone, on a release build. See docs/measurements.md.
import { execFileSync } from "node:child_process";
import { against, BLACK_WINS, expect, PHONE, savedGame, test } from "../support/game";
import { LAB } from "../support/programs";
import { median, summary, watchTaps } from "../support/timing";
import { analyseInWorker, benchmarkInWorker, encode } from "../support/worker";

/** 普通 against itself. */
const LONG_GAME =
  "h8g7i7g9g8f8h6h9j8k9i8k8i9i6k7h10i11i10j7l7j9j10k10h7l11m12f10j5j11k11i12l9h13g14l6m5k5k4l3k6m8i4h3j4l4j6j3e7d6f6g5f4f5d7f7e5g4e6e8e4";

test("the worker's speed, start and memory", async ({ game, page }) => {
  await page.context().route(
    "**/worker-*/bindings.js",
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: `${await response.text()}\nself.memorySize = () => wasm.memory.buffer.byteLength;`,
      });
    },
    { times: 1 },
  );
  for (const rule of ["无禁手", "有禁手"]) {
    await game.start(["高手", rule]);
    await game.play("h8");
    await game.expectStones(2);
    await game.press("回大厅");
  }
  const [worker] = page.workers();
  const memory = async () => `${(Number(await worker.evaluate("memorySize()")) / 2 ** 20).toFixed(1)} MiB`;
  const afterPlay = await memory();
  // A short analysis under each rule: the table is what counts.
  const requests = ["freestyle", "renju", "standard"].map((rule) =>
    encode({ id: 1, question: { Analyse: { game: { rule, moves: "h8" }, lines: 3, nodes: 1000 } } }),
  );
  await worker.evaluate(async (requests) => {
    const { answer } = await import(`${location.href}/../bindings.js`);
    for (const request of requests) await answer(Uint8Array.from(request), () => {});
  }, requests);
  console.log(`worker memory: ${afterPlay} after play, ${await memory()} after analyses too`);
  const [ready, browser, native]: number[][] = [[], [], []];
  for (let run = 0; run < 5; run++) {
    const { nodes, readyMs, searchMs } = await benchmarkInWorker(page, 14);
    ready.push(readyMs);
    browser.push((1000 * nodes) / searchMs);
    native.push(Number(execFileSync(LAB, ["bench", "search"], { encoding: "utf8" }).match(/speed (\d+)/)?.[1]));
  }
  console.log(`worker ready: ${summary(ready)}`);
  console.log(`nodes/s: ${median(browser).toFixed(0)} in the worker, ${median(native)} native`);
});

test("an analysis's first three lines", async ({ game, page }) => {
  test.slow();
  await game.open();
  const points = LONG_GAME.match(/[a-o]\d+/g) ?? [];
  const positions = Array.from({ length: 10 }, (_, index) => points.slice(0, 4 + 5 * index).join(""));
  const [cold, warm]: number[][] = [[], []];
  for (let run = 0; run < 5; run++) {
    const [first, ...later] = (await analyseInWorker(page, positions, 1_000_000)).map((rounds) => rounds[0].ms);
    cold.push(first);
    warm.push(...later);
  }
  console.log(`first lines: ${summary(cold)} from a new worker, then ${summary(warm)}`);
});

test("a move that is asked for while a hint is being sought", async ({ game, page }) => {
  test.slow();
  await game.resume("d4e6g5c7", against("easy"));
  const waits = await page.evaluateHandle(() => {
    const [post, waits] = [Worker.prototype.postMessage, [] as number[]];
    let tapped = 0;
    addEventListener("click", (event) => (tapped = event.timeStamp));
    Worker.prototype.postMessage = function (this: Worker, request: Uint8Array) {
      // After its id, a request has 0 for a move, and a reply has 1 if it is the last.
      const note = ({ data }: MessageEvent) => (data[1] === 1 ? waits.push(performance.now() - tapped) : listen());
      const listen = () => this.addEventListener("message", note, { once: true });
      if (request[1] === 0) listen();
      post.call(this, request);
    };
    return waits;
  });
  for (const abandons of [false, true]) {
    for (let run = 0; run < 15; run++) {
      await page.waitForTimeout(2500);
      if (abandons) await page.keyboard.press("h").then(() => page.waitForTimeout(150));
      if (abandons) await expect(game.text("正在想")).toBeVisible({ timeout: 50 });
      await game.play("k10");
      await game.expectStones(6);
      await page.keyboard.press("z");
    }
    console.log(`tap to answer, hint abandoned ${abandons}: ${summary(await waits.evaluate((it) => it.splice(0)))}`);
  }
});

for (const cores of [1, 2]) {
  test(`a review of 60 moves, with ${cores} of the cores`, async ({ game, page }) => {
    test.slow();
    await game.haveCores(cores);
    const [sentences, times]: number[][] = [[], []];
    for (let run = 0; run < 5; run++) {
      await page.goto("about:blank");
      await game.open();
      // Timed in the page, because polling it would take a core from the workers.
      const timed = (hash: string) =>
        new Promise<number[]>((resolve) => {
          const started = performance.now();
          let sentence = 0;
          const look = () => {
            if (document.querySelector(".commentary p")) sentence ||= performance.now() - started;
            if (document.querySelector(".steps:not(:has(progress))")) resolve([sentence, performance.now() - started]);
          };
          new MutationObserver(look).observe(document, { childList: true, subtree: true });
          location.hash = hash;
        });
      const [sentence, whole] = await page.evaluate(timed, `#/review/freestyle/${LONG_GAME}`);
      sentences.push(sentence);
      times.push(whole);
      await game.expectStones(60);
    }
    console.log(`review with ${cores} of the cores: ${summary(times)}; its first sentence: ${summary(sentences)}`);
  });
}

test.describe(() => {
  test.use(PHONE);

  test("an idle game", async ({ game, page }) => {
    await game.resume("h8i9");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const busy = async () =>
      (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")?.value ?? 0;
    const before = await busy();
    await page.waitForTimeout(5000);
    console.log(`idle: main thread busy ${((100 * ((await busy()) - before)) / 5).toFixed(2)}% of the time`);
  });

  for (const games of [0, 10_000]) {
    test(`start and move with ${games} stored games`, async ({ game, page }) => {
      const ids = Array.from({ length: games }, (_, index) => `${1790000000000 + index}-1`);
      const entries = ids.flatMap((id) => [
        [`game/${id}`, savedGame(BLACK_WINS, { id })],
        [`result/friend/black/${id}`, ""],
      ]);
      await game.openWith(Object.fromEntries([...entries, ["current", savedGame("h8")]]));
      await page.addInitScript(() => {
        const started = new Promise((resolve) => {
          const look = () => document.querySelector(".start") && resolve(performance.now());
          new MutationObserver(look).observe(document, { childList: true, subtree: true });
        });
        Object.assign(window, { started });
      });
      const starts: number[] = [];
      for (let run = 0; run < 5; run++) {
        await page.reload();
        starts.push(await page.evaluate("started"));
        await expect(games ? game.counts("局数").first() : game.link("继续上一局")).toContainText(
          games ? String(games) : "手",
        );
      }
      await game.press(game.link("继续上一局"));
      const taps = await watchTaps(game);
      for (const point of ["a1", "c1", "e1", "g1", "i1"]) await taps.tap(point);
      console.log(`${games} games: start ${summary(starts)}; tap ${summary((await taps.figures()).toStone)}`);
    });
  }
});

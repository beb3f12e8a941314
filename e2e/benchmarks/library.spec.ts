// Figures, not tests: large libraries, and a long list of games. See docs/measurements.md.
import { writeFileSync } from "node:fs";
import { PHONE, test } from "../support/game";
import { renLib, sgf } from "../support/library";
import { storedGames } from "../support/screens";
import { summary } from "../support/timing";
import { appears, longest, memory, watchFrames } from "../support/watching";

test.use(PHONE);

const FILES: Record<string, (size: number) => Buffer> = {
  "bare .lib": (size) => renLib(size),
  ".lib with comments": (size) => renLib(size, 4),
  "SGF with comments": (size) => sgf(size, 10),
};

for (const [name, make] of Object.entries(FILES)) {
  for (const megabytes of [2.2, 22]) {
    test(`${name}, ${megabytes} MB`, async ({ game, page, browser }, info) => {
      test.slow();
      writeFileSync(info.outputPath("library"), make(megabytes * 1e6));
      await page.addInitScript(() => localStorage.setItem("gomoku.v3.analysis", "off"));
      await game.open("./#/records");
      const [[before], frames] = [await memory(browser), await watchFrames(page)];
      let started = Date.now();
      await page.getByLabel("选择文件").setInputFiles(info.outputPath("library"));
      await appears(page, "尚未改动");
      const opened = `opens in ${Date.now() - started} ms, ${longest(await frames())}`;
      const [, peak] = await memory(browser);
      const steps = await page.evaluate(async () => {
        const times: number[] = [];
        for (const key of Array(8).fill(["ArrowRight", "ArrowDown", "ArrowRight", "ArrowLeft"]).flat()) {
          await new Promise(requestAnimationFrame);
          const started = performance.now();
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          // The page is redrawn in a microtask.
          await new Promise((resolve) => setTimeout(resolve));
          times.push(performance.now() - started);
        }
        return times;
      });
      await frames();
      await game.press(page.getByRole("textbox", { name: "笔记" }));
      await frames();
      started = Date.now();
      await page.keyboard.type("a");
      await appears(page, "已保存");
      const stored = `first edit saved in ${Date.now() - started} ms, ${longest(await frames())}`;
      await page.keyboard.type("the quick brown fox", { delay: 60 });
      for (const point of ["a1", "b1", "c1"]) await game.press(game.point(point));
      for (const name of ["撤销", "重做", "设为主线"]) await game.press(name);
      await appears(page, "已保存");
      const edited = `later edits ${longest(await frames())}, at most ${(await memory(browser))[1]} MB`;
      const later = await page.context().newPage();
      await page.close();
      started = Date.now();
      await later.goto("./#/study");
      await appears(later, "已保存");
      const reopened = `reopens in ${Date.now() - started} ms, at most ${(await memory(browser))[1]} MB`;
      const opening = `${opened}; ${before} MB, then at most ${peak}; step ${summary(steps)}`;
      console.log(`${info.title}: ${opening}; ${stored}; ${edited}; ${reopened}`);
    });
  }
}

test("scrolling through 10,000 games", async ({ game, page }) => {
  await game.openWith(storedGames(10_000));
  const frames = await watchFrames(page);
  let started = Date.now();
  await game.press(game.link("棋谱"));
  await appears(page, "我的对局（10000）");
  console.log(`10,000 games are listed in ${Date.now() - started} ms, ${longest(await frames())}`);
  await page.evaluate(async () => {
    scrollTo(0, 400_000);
    for (let frame = 0; frame < 300; frame++) await new Promise(requestAnimationFrame).then(() => scrollBy(0, 50));
  });
  const gaps = await frames();
  console.log(`scrolling: ${gaps.filter((gap) => gap > 25).length} of ${gaps.length} frames late, ${longest(gaps)}`);
  started = Date.now();
  await game.press(game.radio("未下完"));
  await appears(page, "找到 ");
  console.log(`a filter goes through them in ${Date.now() - started} ms, ${longest(await frames())}`);
});

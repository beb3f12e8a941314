// Tap to painted stone on a crowded board under 有禁手, with the processor four times slower.
// Figures, not tests: see docs/measurements.md.
import { setTimeout as sleep } from "node:timers/promises";
import { against, drawnGame, type Game, PHONE, test } from "../support/game";
import { summary, watchTaps } from "../support/timing";

const ROUNDS = 4;
const [DOWN, REST] = [drawnGame().slice(0, 200), drawnGame().slice(200, 220)];

type Play = (game: Game, tap: (point: string) => Promise<void>) => Promise<void>;

/** Each round opens the page afresh on the game, so its first move is also the first run of the code. */
function measure(name: string, settings: Record<string, string>, opponent: object, play: Play): void {
  test(name, async ({ game, page }) => {
    test.slow();
    await page.addInitScript((settings) => {
      for (const [name, word] of Object.entries(settings)) localStorage.setItem(`gomoku.v3.${name}`, word);
    }, settings);
    const session = await page.context().newCDPSession(page);
    const [first, later, screen]: number[][] = [[], [], []];
    const long: string[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await game.resume(DOWN.join(""), opponent, "renju");
      await page.reload();
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const taps = await watchTaps(game);
      await play(game, taps.tap);
      const { toStone, toScreen, longTasks } = await taps.figures();
      first.push(Math.round(toStone[0]));
      later.push(...toStone.slice(1));
      screen.push(...toScreen);
      long.push(...longTasks);
    }
    console.log(`${name}: first [${first}], ${later.length} later ${summary(later)}`);
    console.log(`  to the screen: ${summary(screen)}; tasks over 50 ms between taps [${long}]`);
  });
}

const oneTapEach: Play = async (_, tap) => {
  for (const point of REST) await tap(point);
};

measure("a mouse", {}, {}, oneTapEach);

test.describe(() => {
  test.use(PHONE);

  // What the browser and the machine take by themselves, which varies from hour to hour.
  test("an empty page", async ({ game, page }) => {
    await page.setContent('<meta name="viewport" content="width=device-width"><p data-point="h8">0</p>');
    await page.evaluate(() => {
      const point = document.querySelector("p");
      point?.addEventListener("click", () => (point.style.opacity = point.toggleAttribute("data-stone") ? "1" : "0.5"));
    });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const taps = await watchTaps(game);
    for (const _ of REST) await taps.tap("h8");
    const [first, ...later] = (await taps.figures()).toStone;
    console.log(`an empty page: first ${Math.round(first)}, later ${summary(later)}`);
  });

  measure("a finger", {}, {}, oneTapEach);

  measure("a finger, with preview and numbers", { confirm: "on", numbers: "on" }, {}, async (_, tap) => {
    for (const point of REST.flatMap((point) => [point, point])) await tap(point);
  });

  measure("a finger, against 高手", {}, against("expert"), async ({ page }, tap) => {
    for (;;) {
      do await sleep(500);
      while (await page.evaluate(() => Boolean(document.querySelector(".thinking"))));
      const free = await page.evaluate(() =>
        document.querySelector(".holds-black [data-point]:empty")?.getAttribute("data-point"),
      );
      if (!free) return;
      await tap(free);
    }
  });
});

import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "./game";

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
export const median = (values: number[]): number => quantile(values, 0.5);
export const summary = (values: number[]): string =>
  `median ${median(values).toFixed(0)} ms, 90% within ${quantile(values, 0.9).toFixed(0)}, most ${Math.max(...values).toFixed(0)}`;

/** A player's pace. Taps in a burst would find the processor's caches warm, and seem faster. */
const PAUSE_MS = 400;

/** In milliseconds. */
interface Figures {
  /** From each lift of the finger to the first timer after the frame with its stone. */
  toStone: number[];
  /** The browser's own time from each click to the screen, which it rounds to 8 and gives from 16. */
  toScreen: number[];
  /** Tasks over 50 that began between one stone's frame and the next touch. */
  longTasks: string[];
}

interface Taps {
  tap(point: string): Promise<void>;
  figures(): Promise<Figures>;
}

/** Taps by position: a locator would put Playwright's own listeners in the way of every event. */
export async function watchTaps({ page, touch }: Game): Promise<Taps> {
  while (!(await page.evaluate(() => Boolean(document.querySelector("[data-point]"))))) await sleep(PAUSE_MS);
  const places: Record<string, [number, number]> = await page.evaluate(() =>
    Object.fromEntries(
      Array.from(document.querySelectorAll("[data-point]"), (point) => {
        const { x, y, width, height } = point.getBoundingClientRect();
        return [point.getAttribute("data-point"), [x + width / 2, y + height / 2]];
      }),
    ),
  );
  const figures = await page.evaluateHandle(() => {
    const [toStone, toScreen]: number[][] = [[], []];
    const longTasks: string[] = [];
    const spans: { down: number; painted: number }[] = [];
    let lifted = 0;
    addEventListener("pointerdown", (event) => spans.push({ down: event.timeStamp, painted: Infinity }));
    addEventListener("pointerup", (event) => (lifted = event.timeStamp));
    new MutationObserver(() => {
      const since = lifted;
      // The computer's stone follows no tap.
      lifted = 0;
      const note = () => {
        const now = performance.now();
        toStone.push(now - since);
        for (const span of spans) span.painted = Math.min(span.painted, now);
      };
      if (since) requestAnimationFrame(() => setTimeout(note));
    }).observe(document.body, { subtree: true, attributeFilter: ["data-stone"] });
    const observer = new PerformanceObserver((list) => {
      toScreen.push(...list.getEntriesByName("click").map((it) => it.duration));
      for (const { startTime, duration } of list.getEntriesByType("longtask")) {
        const isTap = spans.some(({ down, painted }) => startTime + duration > down && startTime < painted);
        if (!isTap) longTasks.push(`${duration} ${document.querySelector(".result") ? "at the end" : "in play"}`);
      }
    });
    observer.observe({ type: "longtask" });
    observer.observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
    return { toStone, toScreen, longTasks };
  });
  await sleep(PAUSE_MS);
  return {
    async tap(point) {
      await (touch ? page.touchscreen.tap(...places[point]) : page.mouse.click(...places[point]));
      await sleep(PAUSE_MS);
    },
    figures: () => figures.jsonValue(),
  };
}

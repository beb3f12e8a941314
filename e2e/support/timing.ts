import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "./game";

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
export const median = (values: number[]): number => quantile(values, 0.5);
export const summary = (values: number[]): string =>
  `median ${median(values).toFixed(0)} ms, 90% within ${quantile(values, 0.9).toFixed(0)}, most ${Math.max(...values).toFixed(0)}`;

/** A player's pace. Taps in a burst would find the processor's caches warm, and seem faster. */
const PAUSE_MS = 400;

interface Taps {
  tap(point: string): Promise<void>;
  /** In ms: from each lift of the finger to the end of the frame with its stone, and each long task. */
  figures(): Promise<{ toStone: number[]; longTasks: number[] }>;
}

/** Taps by position, so that no script of Playwright's runs in the page beside what is measured. */
export async function watchTaps({ page, touch, point }: Game): Promise<Taps> {
  await point("h8").waitFor();
  const places: Record<string, [number, number]> = await page.locator("[data-point]").evaluateAll((points) =>
    Object.fromEntries(
      points.map((point) => {
        const { x, y, width, height } = point.getBoundingClientRect();
        return [point.getAttribute("data-point"), [x + width / 2, y + height / 2]];
      }),
    ),
  );
  const figures = await page.evaluateHandle(() => {
    const [toStone, longTasks]: number[][] = [[], []];
    let lifted = 0;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp));
    new MutationObserver(() => {
      const since = lifted;
      // The computer's stone follows no tap.
      lifted = 0;
      if (since) requestAnimationFrame(() => setTimeout(() => toStone.push(performance.now() - since)));
    }).observe(document.body, { subtree: true, attributeFilter: ["data-stone"] });
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((it) => it.duration))).observe({
      type: "longtask",
    });
    return { toStone, longTasks };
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

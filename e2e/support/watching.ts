// What benchmarks watch while the page works.
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";

/** Of the process that holds the page and its workers, in MB: now, and at its peak. Linux only. */
export async function memory(browser: Browser): Promise<number[]> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const states = processInfo.filter((it) => it.type === "renderer").map((it) => readFileSync(`/proc/${it.id}/status`));
  const most = (field: string) => Math.max(...states.map((it) => Number(`${it}`.match(`${field}:\\s*(\\d+)`)?.[1])));
  return [most("VmRSS"), most("VmHWM")].map((kilobytes) => Math.round(kilobytes / 1000));
}

/** From now on. Gives the times between frames, in ms. */
export async function watchFrames(page: Page): Promise<() => Promise<number[]>> {
  const gaps = await page.evaluateHandle(() => {
    const gaps: number[] = [];
    const frame = (last: number) => requestAnimationFrame((now) => gaps.push(now - last) && frame(now));
    requestAnimationFrame(frame);
    return gaps;
  });
  return () => gaps.evaluate((it) => it.splice(0));
}

/** Looks at every frame, where a locator would look only twice a second. */
export const appears = (page: Page, text: string): Promise<unknown> =>
  page.waitForFunction((text) => document.body.textContent.includes(text), text);

export const longest = (gaps: number[]): string => `longest frame ${Math.round(Math.max(...gaps))} ms`;

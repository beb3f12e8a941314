import puppeteer from "puppeteer-core";
import { expect, test } from "../support/game";
import { onPath } from "../support/programs";

test("a game against the computer in Firefox", async ({ baseURL }) => {
  const executablePath = onPath("firefox-esr", "firefox");
  test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(baseURL ?? "");
    await page.locator("::-p-text(开始对局)").click();
    for (;;) {
      await page.waitForSelector(".result, .holds-black");
      if (await page.$(".result")) break;
      const point = await page.$eval("[data-point]:not([data-stone])", (it) => it.getAttribute("data-point"));
      await page.click(`[data-point=${point}]`);
      await page.locator("::-p-text(确认落子)").click();
      await page.waitForSelector(`[data-point=${point}][data-stone]`);
    }
    await page.locator(".panel ::-p-text(复盘)").click();
    await page.waitForSelector(".flagged");
    await page.goto(`${baseURL}?again#/game`);
    await expect.poll(() => page.$eval("main", (it) => it.textContent)).toContain("胜 0 · 负 1");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

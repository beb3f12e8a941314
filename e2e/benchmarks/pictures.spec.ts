// Figures, not tests: reading a large photo. See docs/measurements.md.
import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { drawnGame, Game, PHONE, test } from "../support/game";
import { ownPicture, photographed } from "../support/pictures";
import { chromiumOptions } from "../support/programs";
import { appears, longest, memory, watchFrames } from "../support/watching";

test("a photo of 12 megapixels", async ({ game, baseURL }, info) => {
  test.slow();
  const png = await ownPicture(game, drawnGame().slice(0, 60).join(""));
  const photo = await photographed(game, png, [4000, 3000]);
  writeFileSync(info.outputPath("photo.jpg"), photo);
  await game.page.close();
  for (let run = 0; run < 3; run++) {
    // A browser of its own, whose memory has not held the photo's making.
    const browser = await chromium.launch(chromiumOptions(true));
    const page = await browser.newPage({ ...PHONE, baseURL, serviceWorkers: "block" });
    await new Game(page).open("./#/picture");
    const [[before], frames, started] = [await memory(browser), await watchFrames(page), Date.now()];
    await page.getByLabel("识别图片").setInputFiles(info.outputPath("photo.jpg"));
    await appears(page, "黑 30 子，白 30 子");
    const read = `read in ${Date.now() - started} ms, ${longest(await frames())}`;
    console.log(`${photo.length} bytes: ${read}, from ${before} to at most ${(await memory(browser))[1]} MB`);
    await browser.close();
  }
});

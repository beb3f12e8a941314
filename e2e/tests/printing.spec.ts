import { BLACK_WINS, drawnGame, expect, test } from "../support/game";
import { ink, Printout } from "../support/paper";
import { openBook } from "../support/screens";

test("a handout is vector black on white A4 in dark mode, with its answers on pages of their own", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open("./#/print/four-three/5-17");
  await page.getByRole("textbox", { name: "标题" }).fill("很长的标题".repeat(8));
  for (const perPage of [4, 6, 12]) {
    await game.press(game.radio(`${perPage} 题`));
    const sheets = Math.ceil(13 / perPage);
    await expect(page.locator(".paper")).toHaveCount(2 * sheets);
    const printout = await Printout.of(page);
    const counts = Array.from({ length: sheets }, (_, index) => Math.min(perPage, 13 - index * perPage));
    const count = (words: string) => printout.texts().map((text) => text.split(words).length - 1);
    expect(count("用四三取胜")).toEqual([...counts, ...counts.map(() => 0)]);
    expect(count("做成四三")).toEqual([...counts.map(() => 0), ...counts]);
    expect(count("ABCDEFGHIJKLMNO").slice(0, sheets)).toEqual(counts);
    expect(printout.texts()[0]).toMatch(/姓名日期/);
    expect(printout.texts().join()).not.toMatch(/设置|每页/);
    expect([printout.paperSize(), printout.bitmaps()]).toEqual(["A4", 0]);
    const { dark, coloured } = ink(printout.picture(150));
    expect([coloured, dark > 0.005 && dark < 0.2], `${dark}`).toEqual([0, true]);
  }
  const printed = await page.evaluateHandle(() => {
    const calls: string[] = [];
    window.print = () => calls.push("print");
    return calls;
  });
  await game.press("打印");
  await expect.poll(() => printed.jsonValue()).toEqual(["print"]);
});

test("a game prints as a numbered record on one page, however long", async ({ game, page }) => {
  await game.open(`./#/review/freestyle/${BLACK_WINS}`);
  await game.press("分享");
  await game.press("打印棋谱");
  await expect(page.locator(".paper")).toBeVisible();
  expect((await Printout.of(page)).texts()).toEqual([expect.stringMatching(/9手·黑棋获胜.*123456789.*1H82A1.*9L8/)]);
  await game.press("返回");
  await expect(game.point("h8")).toBeVisible();
  await game.open(`./#/print/game/freestyle/${drawnGame().join("")}`);
  await expect(game.text("和棋")).toBeVisible();
  expect((await Printout.of(page)).texts()).toEqual([expect.stringMatching(/225[A-O]\d+$/)]);
});

test("any board that is printed as it stands keeps its black stones, and loses the toolbar", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open("./#/practice/vcf-6/96");
  await expect(game.point("h8")).toBeVisible();
  const printout = await Printout.of(page);
  expect(printout.texts()).toEqual([expect.not.stringContaining("设置")]);
  const { dark } = ink(printout.picture(50));
  expect(dark > 0.01 && dark < 0.2, `${dark}`).toBe(true);
});

test("a saved picture has the chosen numbers, the labels and the caption", async ({ game, page }) => {
  await openBook(game);
  await game.press("分享");
  await game.press("保存图片");
  await game.press(game.radio("黑白"));
  await game.press(game.radio("局部"));
  await game.menu("手数").selectOption("第 2 手起");
  await game.press(game.checkbox("从 1 重新编号"));
  await page.getByRole("textbox", { name: "说明文字" }).fill("白四 <下在哪>");
  const svg = String(await game.download("存为 SVG"));
  const onPoints = [...svg.matchAll(/bold"><text[^>]*>(.*?)</g)].map((it) => it[1]);
  expect(onPoints).toEqual(["2", "A", "B", "C", "△"]);
  expect(svg).toContain("白四 &lt;下在哪&gt;");
  const png = await game.download("存为 PNG");
  expect([png.readUInt32BE(16), ink(png).coloured]).toEqual([2 * (9 * 40 + 48), 0]);
});

test("a game of 60 moves is a GIF of a frame a move, and under 1 MB", async ({ game, page }) => {
  await game.open(`./#/study/freestyle/${drawnGame().slice(0, 60).join("")}`);
  await game.press("分享");
  await game.press("保存图片");
  const gif = await game.download("GIF 动图");
  console.log(`a GIF of 60 moves: ${gif.length} bytes`);
  expect(gif.length).toBeLessThan(1_000_000);
  const frames = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack?.frameCount;
  }, Array.from(gif));
  expect(frames).toBe(61);
});

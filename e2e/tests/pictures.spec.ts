import { execFileSync } from "node:child_process";
import { crc32 } from "node:zlib";
import { drawnGame, expect, type Game, points, test } from "../support/game";
import { ownPicture, photographed, showPicture } from "../support/pictures";
import { GOMOKU } from "../support/programs";

const GAME = "h8i9j7i7i8g8j9k10j8j6h10g11k8l8";

const converted = (input: Buffer): string => String(execFileSync(GOMOKU, ["convert", "-"], { input })).trim();

/** Sends the page a picture as the clipboard or a drag would. */
const handOver = (game: Game, how: "paste" | "drop", png: Buffer): Promise<void> =>
  game.page.evaluate(
    ([how, source]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(source), (it) => it.charCodeAt(0))], "image.png"));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    [how, png.toString("base64")],
  );

test("our own numbered pictures read back exactly, in the page and on the command line", async ({ game, page }) => {
  test.slow();
  const long = drawnGame().slice(0, 120).join("");
  for (const [moves, choices] of [
    [long, ["木色"]],
    [long, ["黑白"]],
    [GAME, ["木色"]],
  ] as const) {
    const png = await ownPicture(game, moves, [...choices]);
    expect(converted(png)).toBe(moves);
    await showPicture(game, png);
    await expect(game.text(`连成了一局 ${points(moves).length} 手的棋`)).toBeVisible();
    await expect(page.locator(".doubt")).toHaveCount(0);
  }
  expect(await game.stored()).toEqual({});
  await game.press("没问题，打开复盘");
  await expect(page).toHaveURL(new RegExp(`#/review/freestyle/${GAME}$`));
});

test("a pasted picture with some numbers is a set-up and its moves, and a dropped one is corrected", async ({
  game,
  page,
}) => {
  const png = await ownPicture(game, GAME, ["黑白"], "第 12 手起");
  const stones = await game.stones();
  await handOver(game, "paste", png);
  await expect(game.text("带手数的 3 子是着法")).toBeVisible();
  await game.press("没问题，打开摆棋");
  await expect(page.locator(".steps")).toContainText("3 / 3");
  expect(await game.stones()).toEqual(stones);

  await handOver(game, "drop", png);
  await game.press("不要手数");
  await game.press(game.point("a1"));
  await expect(game.radio("白棋")).toBeChecked();
  await game.press(game.radio("黑棋"));
  await game.press("没问题，打开摆棋");
  await expect(page.locator(".steps")).toContainText("黑棋");
  expect(await game.stones()).toEqual([...stones, "a1 black"]);
  await page.goBack();
  await expect(game.text("黑 8 子")).toBeVisible();
});

test("a cropped diagram is placed by its edges, and without them by the player", async ({ game }) => {
  const inCorner = await ownPicture(game, "b2c3c2d2", ["局部"]);
  await showPicture(game, inCorner);
  await expect(game.text("已按边线放好")).toBeVisible();
  expect([await game.stones(), converted(inCorner)]).toEqual([
    ["c3 white", "b2 black", "c2 black", "d2 white"],
    "b2c3c2d2",
  ]);

  await showPicture(game, await ownPicture(game, "i8j9h7", ["黑白", "局部"]));
  await expect(game.text("请把它移到正确的位置")).toBeVisible();
  await game.press("右移");
  expect(await game.stones()).toEqual(["j9 white", "i8 black", "h7 black"]);
});

test("a photo is read askew, and its corners are moved by mouse and by keys", async ({ game, page }) => {
  const png = await ownPicture(game, GAME);
  const stones = await game.stones();
  await showPicture(game, await photographed(game, png, [1600, 1200]));
  expect(await game.stones()).toEqual(stones);
  await game.press("调整四角");
  const corner = game.button("左上角");
  const [x, y] = await game.middleOf(corner);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 4, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x + 200, y + 200);
  await expect.poll(async () => Math.round(((await game.middleOf(corner))[0] - x) / 10)).toBe(6);
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowLeft", "ArrowRight", "ArrowRight"]) await corner.press(key);
  await expect.poll(async () => Math.abs((await game.middleOf(corner))[0] - x)).toBeLessThan(8);
  await game.press("重新识别");
  await expect.poll(game.stones).toEqual(stones);
});

test("what is no picture of a board is refused with its cause", async ({ game }) => {
  const png = await ownPicture(game, GAME);
  const huge = Buffer.from(png);
  huge.writeUInt32BE(8000, 16);
  huge.writeUInt32BE(7000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [file, cause] of [
    [huge, "超过 5000 万像素"],
    [png.subarray(0, 3000), "已损坏"],
    [Buffer.from("h8i9"), "这不是 PNG"],
  ] as const) {
    await showPicture(game, file);
    await expect(game.text(cause)).toBeVisible();
  }
});

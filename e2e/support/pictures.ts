// Pictures of boards, drawn by the page itself.
import { expect, type Game } from "./game";

/** What 保存图片 makes of a position, with these choices. */
export async function ownPicture(game: Game, position: string, choices: string[] = [], numbers = ""): Promise<Buffer> {
  await game.open(`./#/study/freestyle/${position}`);
  await game.press("分享");
  await game.press("保存图片");
  for (const choice of choices) await game.press(game.radio(choice));
  if (numbers) await game.menu("手数").selectOption(numbers);
  const png = await game.download("存为 PNG");
  await game.press("关闭");
  return png;
}

/** Hands the page a picture, and waits until it has been read or refused. */
export async function showPicture(game: Game, buffer: Buffer): Promise<void> {
  await game.open("./#/picture");
  const file = { name: "picture.png", mimeType: "image/png", buffer };
  await game.page.getByLabel("识别图片").setInputFiles(file);
  await expect(game.page.locator(".read-board, .warning").first()).toBeVisible({ timeout: 30_000 });
}

/** A JPEG of `png` lying askew on a table, with noise, as a camera of this size would take it. */
export async function photographed(game: Game, png: Buffer, [width, height]: number[]): Promise<Buffer> {
  const address = await game.page.evaluate(
    async ({ source, width, height }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      pen.fillStyle = "#6b5a4c";
      pen.fillRect(0, 0, width, height);
      const scale = (0.78 * height) / image.height;
      pen.setTransform(scale, 0.09 * scale, -0.12 * scale, 0.94 * scale, width / 4, height / 12);
      pen.drawImage(image, 0, 0);
      const pixels = pen.getImageData(0, 0, width, height);
      for (let at = 0, noise = 1; at < pixels.data.length; at++) {
        noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0;
        if (at % 4 < 3) pixels.data[at] += (noise >>> 28) - 8;
      }
      pen.putImageData(pixels, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    { source: png.toString("base64"), width, height },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

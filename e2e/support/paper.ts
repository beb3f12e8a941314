// What a printer and a phone's camera would get.
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

/** The text of the QR code in a PNG. */
export function scan(png: Buffer): string | undefined {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** The page as Chromium prints it with its default settings. */
export class Printout {
  private constructor(readonly pdf: Buffer) {}

  static of = async (page: Page): Promise<Printout> => new Printout(await page.pdf({ preferCSSPageSize: true }));

  private run = (tool: string, args: string[]): Buffer =>
    execFileSync(tool, args, { input: this.pdf, maxBuffer: 1 << 28, stdio: "pipe" });

  /** Each page's, without spaces. */
  texts = (): string[] =>
    String(this.run("pdftotext", ["-raw", "-", "-"]))
      .split("\f")
      .slice(0, -1)
      .map((text) => text.replace(/[\s\u2066-\u2069]/g, ""));

  paperSize = (): string | undefined => String(this.run("pdfinfo", ["-"])).match(/Page size:.*\((.*)\)/)?.[1];

  /** How many bitmaps it has. */
  bitmaps = (): number =>
    String(this.run("pdfimages", ["-list", "-"]))
      .trim()
      .split("\n").length - 2;

  /** A page, counted from 1, as PNG. `part` is its left, top, width and height in millimetres. */
  picture(page: number, dpi: number, part = [0, 0, 210, 297]): Buffer {
    const crop = ["-x", "-y", "-W", "-H"].flatMap((flag, index) => [flag, `${Math.round((part[index] * dpi) / 25.4)}`]);
    return this.run("pdftoppm", ["-png", "-r", `${dpi}`, "-f", `${page}`, "-l", `${page}`, ...crop, "-"]);
  }
}

/** The shares of a picture's pixels that are dark, and that have a colour. */
export function ink(png: Buffer): { dark: number; coloured: number } {
  const { data } = PNG.sync.read(png);
  let [dark, coloured] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    dark += Number(data[at] < 80);
    coloured += Number(Math.abs(data[at] - data[at + 2]) > 8);
  }
  return { dark: (4 * dark) / data.length, coloured: (4 * coloured) / data.length };
}

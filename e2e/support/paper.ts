// What a printer and a phone's camera would get.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { prepareZXingModule, type ReadResult, readBarcodes } from "zxing-wasm/reader";

// Left to itself, the library would fetch its WebAssembly from the internet.
const reader = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(reader).buffer } });

/** The texts of the QR codes in a PNG, from the top left. */
export async function scan(png: Buffer): Promise<string[]> {
  const codes = await readBarcodes(png, { formats: ["QRCode"] });
  const place = ({ position: { topLeft } }: ReadResult) => 10 * topLeft.y + topLeft.x;
  return codes.sort((one, other) => place(one) - place(other)).map((it) => it.text);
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

  /** Its first page, as PNG. */
  picture = (dpi: number): Buffer => this.run("pdftoppm", ["-png", "-r", `${dpi}`, "-l", "1", "-"]);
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

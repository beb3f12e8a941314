// Needs GOMOKU_DATA: a folder with records/foreign/expected.tsv and the files that it lists.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { GOMOKU } from "../support/programs";

const FOLDER = `${process.env.GOMOKU_DATA}/records/foreign`;
const rows = readFileSync(`${FOLDER}/expected.tsv`, "utf8").split("\n");

function convert(input: Buffer | string, ...options: string[]): string {
  return execFileSync(GOMOKU, ["convert", "-", ...options], { input, encoding: "utf8" });
}

/** The main lines, with each side's set-up stones in alphabetical order. */
function sorted(lines: string): string[] {
  const sortStones = (stones: string) => (stones.match(/[a-o]\d+/g) ?? []).sort().join("");
  const sortLine = (line: string) => line.replace(/(?<=\.)[a-o]\d\w*(?=\.)/g, sortStones);
  return lines.trim().split(/\s+/).map(sortLine);
}

for (const [name, lines, kept] of rows.filter((row) => /^[^#]/.test(row)).map((row) => row.split("\t"))) {
  test(`foreign/${name}`, () => {
    const file = readFileSync(`${FOLDER}/${name}`);
    expect(sorted(convert(file))).toEqual(sorted(lines));

    const saved = convert(file, "--variations", "--to", "sgf");
    for (const piece of kept?.match(/\S+/g) ?? []) expect(saved).toContain(piece);
    expect(sorted(convert(saved))).toEqual(sorted(lines));
    expect(convert(saved, "--variations", "--to", "sgf")).toEqual(saved);
  });
}

// Needs GOMOKU_DATA: a folder with libraries/expected.tsv and the files that it lists.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, points, test } from "../support/game";
import { GOMOKU } from "../support/programs";

const FOLDER = `${process.env.GOMOKU_DATA}/libraries`;
const rows = readFileSync(`${FOLDER}/expected.tsv`, "utf8").split("\n");

for (const [name, moves, leaves, first] of rows.filter((row) => /^[^#]/.test(row)).map((row) => row.split("\t"))) {
  test(name, async ({ game, page }) => {
    const convert = (to: string, input = readFileSync(`${FOLDER}/${name}`)) =>
      execFileSync(GOMOKU, ["convert", "-", "--variations", "--to", to], { input });
    const lines = `${convert("pos")}`.trim().split("\n");
    expect([lines.length, lines[0]]).toEqual([Number(leaves), first]);
    expect(`${convert("sgf")}`.match(/;[BW]\[/g)).toHaveLength(Number(moves));
    expect(convert("pos", convert("sgf"))).toEqual(convert("pos"));

    await game.open("./#/records");
    await page.getByLabel("选择文件").setInputFiles(`${FOLDER}/${name}`);
    await expect(game.text("尚未改动")).toBeVisible();
    await page.keyboard.press("End");
    await game.expectStones(points(first).length);
  });
}

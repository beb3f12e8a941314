// Needs GOMOKU_DATA: a folder with records/expected.tsv and the files that it lists.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, points, test } from "../support/game";
import { GOMOKU } from "../support/programs";

const FOLDER = `${process.env.GOMOKU_DATA}/records`;
const rows = readFileSync(`${FOLDER}/expected.tsv`, "utf8").split("\n");

for (const [name, expected] of rows.filter((row) => /^[^#]/.test(row)).map((row) => row.split("\t"))) {
  test(name, async ({ game, page }) => {
    const file = `${FOLDER}/${name}`;
    const converted = spawnSync(GOMOKU, ["convert", file], { encoding: "utf8" });
    const pick = async () => {
      await game.open("./#/records");
      await page.getByLabel("选择文件").setInputFiles(file);
    };
    if (expected.startsWith("refuse: ")) {
      expect([converted.status, converted.stdout]).toEqual([1, ""]);
      expect(converted.stderr).toContain(expected.slice("refuse: ".length));
      await pick();
      for (const fact of expected.match(/\w*\d\w*/g) ?? []) await expect(game.text("无法打开")).toContainText(fact);
      return;
    }
    const games = expected.split(" | ");
    expect(converted.stdout.trim().split("\n")).toEqual(games);
    for (const [index, moves] of games.entries()) {
      await pick();
      if (games.length > 1) await game.press(page.getByRole("button", { name: `第 ${index + 1} 局` }));
      else {
        const check = game.button("没问题，打开复盘");
        await expect(check.or(game.point("h8"))).toBeVisible();
        if (await check.isVisible()) await game.press(check);
      }
      // One with variations or labels opens as a study.
      await expect(page).toHaveURL(new RegExp(`#/(review/\\w+/${moves}|study)$`));
      await game.expectStones(points(moves).length);
    }
  });
}

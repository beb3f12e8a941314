import { readFileSync } from "node:fs";
import { expect, type Game, PHONE, points, test } from "../support/game";
import { ROOT } from "../support/programs";

const ROWS = readFileSync(`${ROOT}/crates/web/site/puzzles.tsv`, "utf8")
  .split("\n")
  .map((row) => row.split("\t"));
/** Black wins by f3, f6 and then either end of the three. */
const VCF = "c3b3d3a15e3d15f4o15g6o12e6o9f7f8";

async function attack(game: Game, moves: string[]): Promise<void> {
  for (const move of moves) {
    await expect(game.page.locator(".holds-black, .holds-white")).toBeVisible();
    await game.play(move);
  }
}

const openOwn = (game: Game) => game.openWith({ [`missed/freestyle/${VCF}`]: "" }, "./#/practice/missed/1");

test.describe(() => {
  test.use(PHONE);
  for (const group of ["vcf-3", "trap"]) {
    test(`the first puzzle of ${group} is solved by its line`, async ({ game }) => {
      const [, position, solution] = ROWS.find((row) => row[3] === group) ?? [];
      await game.openWith({}, `./#/practice/${group}/1`);
      await game.expectStones(points(position).length);
      await attack(
        game,
        points(solution).filter((_, index) => index % 2 === 0),
      );
      await expect(game.text("解开了")).toBeVisible();
    });
  }
});

test("progress is kept, and the path leads to the next unsolved puzzle", async ({ game, page }) => {
  await game.open();
  await game.press(game.link("练习"));
  await game.press(game.link("连成五子"));
  await game.press("什么是五连？");
  await expect(game.dialog().getByRole("heading", { name: "五连", exact: true })).toBeInViewport();
  await game.press("关闭");
  await game.press(game.point(ROWS[1][2]));
  await game.expectStones(points(ROWS[1][1]).length);
  await page.keyboard.press("Enter");
  await expect(game.text("解开了")).toBeVisible();
  await game.stored();
  await game.press("练习");
  await page.reload();
  await expect(game.link("连成五子")).toContainText("已解 1 / 96");
  await expect(game.link("连成五子")).toHaveAttribute("href", "#/practice/five/2");
});

test("hints show the line and then the point, and the solution plays out", async ({ game, page }) => {
  await openOwn(game);
  await game.press("提示");
  await expect(page.locator(".outlined")).toHaveCount(3);
  await expect(page.locator(".suggested")).toHaveCount(0);
  await game.press("提示");
  await expect(page.locator(".suggested")).toHaveAttribute("data-point", "f3");
  await game.press("看答案");
  await expect(game.text("这是一种解法")).toBeVisible();
  await game.expectStones(19);
  expect(Object.keys(await game.stored()).join()).not.toContain("solved/");
});

test("a wrong move is answered on the board, and a missed win can be removed", async ({ game }) => {
  await openOwn(game);
  await attack(game, ["g3"]);
  await expect(game.text("对方挡在 F3 之后")).toBeVisible();
  await game.press("退回再试");
  await game.press("移除这题");
  await game.press("移除");
  await expect(game.text("已解 0 / 0")).toBeVisible();
});

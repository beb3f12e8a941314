import { readFileSync } from "node:fs";
import { against, expect, type Game, PHONE, points, savedGame, test } from "../support/game";
import { ROOT } from "../support/programs";
import { analysed } from "../support/screens";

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
  for (const group of ["five", "open-four", "four-three", "vcf-3", "vcf-4-5", "vcf-6", "trap"]) {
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

for (const end of ["d6", "h6"]) {
  test(`any winning sequence is accepted: ${end}`, async ({ game }) => {
    await openOwn(game);
    await attack(game, ["f3", "f6", end]);
    await expect(game.text("解开了")).toBeVisible();
  });
}

test("a move that lets the win go is refuted and taken back", async ({ game }) => {
  await openOwn(game);
  await attack(game, ["g3"]);
  await expect(game.text("对方挡在 F3 之后")).toBeVisible();
  await expect(game.point("f3")).toHaveAttribute("data-stone", "white");
  await game.press("退回再试");
  await attack(game, ["k11"]);
  await expect(game.text("不是冲四")).toBeVisible();
  await game.page.keyboard.press("z");
  await game.expectStones(14);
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

test("a win that the player missed becomes a puzzle, and the computer's do not", async ({ game, page }) => {
  const moves = "h8a1i8b2j8c3o15d4o13l12o11e5";
  await game.openWith({ "game/1798000000000-1": savedGame(moves, against("easy")) }, "./#/records");
  await game.press(page.getByRole("button", { name: "电脑赢了" }));
  await expect(page.getByRole("button", { name: "第 7 手 黑 O15 漏着" })).toBeVisible();
  await analysed(game);
  await expect(page.getByRole("button", { name: "第 10 手 白 L12 漏着" })).toBeVisible();
  await game.open("./#/practice");
  await expect(game.link("我的漏着")).toContainText("已解 0 / 1");
  await game.press(game.link("我的漏着"));
  await attack(game, ["k8"]);
  await expect(game.text("解开了")).toBeVisible();
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });
  test("a list that fails to load can be fetched again", async ({ game, page }) => {
    await page.route("**/puzzles.tsv", (route) => route.abort(), { times: 1 });
    await game.open("./#/practice/five/999");
    await game.press("重试");
    await expect(game.text("没有这道题")).toBeVisible();
  });
});

import { readFileSync } from "node:fs";
import { expect, type Game, match, PHONE, points, test } from "../support/game";
import { ROOT } from "../support/programs";

const ROWS = readFileSync(`${ROOT}/crates/puzzles/lists/puzzles.tsv`, "utf8")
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
  const five = page.locator(".path").getByRole("link", { name: "连成五子" });
  await game.press(game.radio("全部"));
  await game.press(five);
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
  await expect(five).toHaveAttribute("href", "#/practice/five/2");
  await game.press(page.getByRole("button", { name: /连成五子的全部题目.*已解 1 \// }));
  await expect(game.link("第 1 题 已解")).toBeVisible();
  await game.press(game.link("第 100 题"));
  await expect(page).toHaveURL(/#\/practice\/five\/100$/);
});

test("hints show the shape and then the point, and the solution plays out", async ({ game, page }) => {
  await openOwn(game);
  await game.press("提示");
  await expect(page.locator(".shapes text")).toHaveText(["眠三"]);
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
  await expect(game.link("接着练")).toBeVisible();
});

test("a first visitor is offered the lessons, and a wrong move in one is answered on the board", async ({ game }) => {
  await game.open();
  await game.press(game.link("新手入门课"));
  for (const point of ["j8", "h8"]) {
    await game.press(game.point(point));
    await game.press("确认落子");
    await expect(game.text("连成五颗，赢啦")).toBeVisible();
    await game.press(point === "j8" ? "继续" : "下一课");
  }
  await game.press(game.point("c3"));
  await game.press("确认落子");
  await expect(game.text("这样白棋会赢")).toBeVisible();
  await expect(game.marked("winning")).toHaveCount(5);
  await game.press("练习");
  await expect(game.link("连成五子 学过了")).toBeVisible();
});

test("the last game gives a suggestion, whose set starts with the player's own position", async ({ game, page }) => {
  const seats = [{ color: "white" }, { player: { computer: "easy" }, color: "black" }];
  await game.openWith({ "game/1798000000000-1": match("d4e5e4d5g4l12f4h4c4", seats) }, "./#/practice");
  await expect(game.text("上一局漏挡了跳三")).toBeVisible();
  await game.press("练 5 题");
  await expect(page.locator(".task")).toContainText("我的漏着1/5");
  await attack(game, ["f4"]);
  await game.press("下一题");
  await expect(page.locator(".task")).toContainText("挡住活三2/5");
});

test("the site publishes both lists", async ({ request }) => {
  for (const name of ["puzzles.tsv", "exercises.tsv"])
    expect(await (await request.get(name)).text()).toBe(readFileSync(`${ROOT}/crates/puzzles/lists/${name}`, "utf8"));
});

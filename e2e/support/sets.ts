// Puzzles and sets to test with.
import { expect, type Game } from "./game";

/** Black wins with a four-three at H8. */
export const FOUR_THREE = "setup.e8f8g8h6h7.d8f7g7g9i9.b.";

/** Two problems, the first with its answers and a long note, and one that cannot be read. */
const PROBLEMS = `(;GM[4]SZ[15]GN[往哪边长？这是一个很长很长的标题]AB[gh][hh][ih]AW[hg][ig][eh]LB[fh:A][jh:B]
  C[A 还是 B？${"先看看两头各有多少空位，再决定。".repeat(8)}](;B[fh]C[错了，这头被挡着。];W[jh])(;B[jh]C[正解，两头都空着。]))
  (;GM[4]SZ[15]AB[hh][ih][jh]AW[hg][ig]PL[W])(;GM[4]SZ[15]AB[hh]AW[zz])`;

export async function openProblems(game: Game): Promise<void> {
  await game.openWith({}, "./#/sets");
  await game.page
    .getByLabel("打开 SGF 题集")
    .setInputFiles({ name: "入门习题.sgf", mimeType: "text/plain", buffer: Buffer.from(PROBLEMS) });
  await expect(game.text("已保存")).toBeVisible();
}

/** Twelve easy four-threes. */
export async function quickSet(game: Game): Promise<void> {
  await game.open("./#/sets");
  await game.press("从题库选题");
  await game.press(game.radio("较易"));
  await game.press("随机加入 12 题");
  await expect(game.text("已保存")).toBeVisible();
}

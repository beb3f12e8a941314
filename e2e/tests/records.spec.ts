import { against, BLACK_WINS, expect, type Game, savedGame, test } from "../support/game";

async function paste(game: Game, text: string): Promise<void> {
  await game.open("./#/records");
  await (await game.importField()).fill(text);
  await game.press("打开");
}

const pick = (game: Game, buffer: Buffer) =>
  game.page.getByLabel("选择文件").setInputFiles({ name: "game.dat", mimeType: "text/plain", buffer });

test("a finished game is listed and opens, and deleting it leaves the results", async ({ game, page }) => {
  await game.resume(BLACK_WINS.slice(0, -2), against("easy"), "renju");
  await game.play("l8");
  await game.press("回大厅");
  await game.press(game.link("棋谱"));
  await game.press(page.getByRole("button", { name: /你赢了 入门 · 执黑 · 有禁手 · 9 手 20\d\d-\d\d-\d\d/ }));
  await game.expectStones(9);
  await page.goBack();
  await game.press("删除");
  await game.press(game.dialog().getByRole("button", { name: "删除" }));
  await expect(game.text("我的对局（0）")).toBeVisible();
  await game.press("回大厅");
  await expect(game.counts("入门")).toHaveText(["1", "0", "0"]);
});

test("a long history comes newest first, and keeps its place across a review", async ({ game, page }) => {
  const ids = Array.from({ length: 200 }, (_, index) => `${1798000000000 + index}-1`);
  const entries = ids.map((id) => [
    `game/${id}`,
    savedGame(BLACK_WINS, { id }, id === ids[199] ? "renju" : "freestyle"),
  ]);
  await game.openWith(Object.fromEntries(entries), "./#/records");
  await expect(page.getByRole("listitem").first()).toContainText("有禁手");
  await page.evaluate(() => scrollTo(0, 120 * 84));
  const row = page.locator("[aria-posinset='120'] .row");
  for (const back of [() => page.goBack(), () => game.press("棋谱")]) {
    await row.scrollIntoViewIfNeeded();
    const place = await row.boundingBox();
    await game.press(row);
    await game.expectStones(9);
    expect(await page.evaluate("scrollY")).toBe(0);
    await back();
    await expect.poll(() => row.boundingBox()).toEqual(place);
  }
});

test("pasted moves are shown with the prose that was skipped, and open under an assumed rule, which can be changed", async ({
  game,
  page,
}) => {
  await paste(game, "周末对局\n1、黑 Ｈ８\n2、白 I9");
  await expect(page.locator(".as-read")).toContainText(/2 手.*第 1 行：周末对局/);
  await expect(page.getByRole("img", { name: "读到的棋局" }).locator(".stone")).toHaveCount(2);
  await game.press("没问题，打开复盘");
  await expect(game.text("暂按无禁手处理")).toBeVisible();
  await game.press(game.radio("有禁手"));
  await expect(page).toHaveURL(/#\/review\/renju\/h8i9$/);
  await expect(game.text("暂按有禁手处理")).toBeVisible();
});

test("the player chooses among several games, whose names and comments stay text", async ({ game, page }) => {
  await paste(game, "(;B[hh];W[hh])(;PB[<img src=x>];B[aa]C[<script>alert(1)</script>])");
  await expect(page.getByRole("button", { name: /第 1 局.*第 2 手 h8 已经有棋子了/ })).toBeDisabled();
  await game.press(page.getByRole("button", { name: "第 2 局 · 黑: <img src=x>" }));
  await expect(game.point("a15")).toHaveAttribute("data-stone");
  await expect(page.locator("blockquote")).toHaveText("<script>alert(1)</script>");
  await expect(page.locator("main img, main script")).toHaveCount(0);
});

test("a picked file is read in GB18030, and a dropped one opens too", async ({ game, page }) => {
  await game.open("./#/records");
  await pick(
    game,
    Buffer.concat([Buffer.from("(;CA[GB18030]PB["), Buffer.from([0xba, 0xda, 0xd5, 0x5c]), Buffer.from("];B[hh])")]),
  );
  await expect(page.locator(".names")).toContainText("黑: 黑誠");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n"], "game.psq"));
    return transfer;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page).toHaveURL(/h8i9$/);
});

test("a bad record is refused with its cause", async ({ game }) => {
  await paste(game, "h8 p3 i9");
  await expect(game.text("第 2 手 p3 不在棋盘上")).toBeVisible();
  await pick(game, Buffer.alloc(8 * 2 ** 20 + 1, " "));
  await expect(game.text("超过 8 MB")).toBeVisible();
  await pick(game, Buffer.from("(;B[hh]".repeat(1001)));
  await expect(game.text("超过 1000 层")).toBeVisible();
  expect(await game.stored()).toEqual({});
});

import { readFileSync } from "node:fs";
import { BLACK_WINS, expect, Game, PHONE, test } from "../support/game";
import { renLib } from "../support/library";
import { analysed, openBook, storedGames } from "../support/screens";

test.use(PHONE);

test("a position is set up from the lobby, analysed, won by fours and played on from", async ({ game, page }) => {
  await game.openWith({});
  await game.press(game.link("摆棋"));
  await game.press(game.radio("摆子"));
  await game.press(game.radio("黑子"));
  await game.play("e8f8g8h9h10");
  await game.press(game.radio("白子"));
  await game.play("d8g9");
  await game.press(game.radio("分析"));
  await expect(game.marked("candidate")).toHaveCount(3);
  await expect(game.point("h8")).toHaveAttribute("data-candidate", "1");
  await expect(page.getByRole("button", { name: /H8 黑必胜 照这条变化，3 步连五/ })).toBeVisible();
  await game.press("找连续冲四");
  await expect(game.text("黑棋有连续冲四：从 H8 起，3 步连五。")).toBeVisible();
  await game.press("跳到终局");
  await expect(game.marked("winning")).toHaveCount(5);
  await game.press("收起");
  await game.press(game.checkbox("电脑分析"));
  await expect(game.marked("candidate")).toHaveCount(0);

  await game.press("从这里再下");
  await game.press(game.dialog().getByRole("radio", { name: "白棋" }));
  await game.press(game.radio("12"));
  await game.press("开始");
  await expect(game.point("h8")).toHaveAttribute("data-stone", "black");
  await expect(game.text("电脑 · 第 12 级")).toBeVisible();
});

test("notes are typed, stay text, outlast a reload, and are renamed under the records", async ({ game, page }) => {
  await game.open("./#/study/renju/h8i9i7");
  await expect(game.text("3 / 3 · 浦月局")).toBeVisible();
  await game.press(game.radio("变化与笔记"));
  await game.play("g9");
  // These letters are the keys for undo, restart and hint.
  await game.press(page.getByRole("textbox", { name: "笔记" }));
  await page.keyboard.type("<img src=x> zurh");
  await game.press(page.getByRole("textbox", { name: "名字" }));
  await page.keyboard.type("zurh");
  await game.press(game.checkbox("点棋盘做标记"));
  await game.press(game.point("a1"));
  await expect(game.text("标记：A1 A")).toBeVisible();
  await page.reload();
  await game.expectStones(4);
  await expect(page.getByRole("blockquote")).toHaveText("<img src=x> zurh");
  await page.keyboard.press("ArrowLeft");
  await expect(game.point("g9")).toHaveAccessibleName(/G9 空 有变化/);

  await game.press(game.link("棋谱"));
  await game.press("改名");
  await expect(page.getByRole("textbox", { name: "新名字" })).toHaveValue("zurh");
  await expect(page.getByRole("textbox", { name: "新名字" })).toBeFocused();
  await page.keyboard.type("浦月");
  await page.keyboard.press("Enter");
  await game.press(page.getByRole("button", { name: /^浦月 有禁手/ }));
  await game.expectStones(3);
});

test("a library's illegal line is marked, the rest is kept, and all of it is saved as SGF", async ({ game, page }) => {
  await openBook(game);
  await expect(page.getByRole("textbox", { name: "笔记" })).toHaveValue(/浦月是黑棋必胜的开局/);
  await game.press(page.getByRole("group", { name: "接下来的变化" }).getByRole("button", { name: "H8" }));
  await expect(game.text("不能从这里下：第 4 手 h8 已经有棋子了。")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await expect(game.point("j8")).toHaveAttribute("data-stone", "white");
  expect(await game.stored()).toEqual({});
  await game.press("分享");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("保存 SGF")]);
  expect(readFileSync(await download.path(), "utf8")).toContain("LB[gg:A][hi:B][jj:C]TR[ig](;W[gg];B[hg]");
  expect(download.suggestedFilename()).toBe("浦月入门.sgf");
});

test("a RenLib library opens with its Chinese comments, and one past the limit is refused", async ({ game, page }) => {
  const pick = (buffer: Buffer) => page.getByLabel("选择文件").setInputFiles({ name: "a.lib", mimeType: "", buffer });
  await game.open("./#/records");
  await pick(renLib(33 << 20));
  await expect(game.text("无法打开：棋谱超过 32 MB。")).toBeVisible();
  await pick(renLib(1 << 20, 1));
  await game.press("下一手");
  await expect(page.getByRole("textbox", { name: "笔记" })).toHaveValue("黑棋必胜，白棋最强的防守");
});

test("a finished game and its review lead to a study, and a trial move is analysed", async ({ game, page }) => {
  await game.resume(BLACK_WINS);
  await game.press("摆棋");
  await expect(game.text("黑棋连成五子")).toBeVisible();
  await game.press("复盘");
  await analysed(game);
  await game.press("回到开局");
  await game.play("h7");
  await expect(game.marked("candidate")).toHaveCount(3);
  await game.press("摆棋");
  await expect(game.radio("摆子")).toBeVisible();
  await game.expectStones(1);
  // The trial is a variation in the study that this game already has.
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await game.expectStones(9);
});

test("each of the 26 openings opens for study or play", async ({ game, page }) => {
  await game.open("./#/study");
  await game.press(game.link("26 种开局"));
  await expect(page.getByRole("button", { name: /^对弈/ })).toHaveCount(26);
  await game.press(game.link("彗星 白必胜"));
  await expect(game.text("彗星局")).toBeVisible();
  await page.goBack();
  await game.press("对弈：花月");
  await game.press("开始");
  await expect(game.text("练习局 · 有禁手 · 花月局")).toBeVisible();
});

test("a long list holds only the rows near the window, reaches its end, and is filtered", async ({ game, page }) => {
  await game.openWith(storedGames(600), "./#/records");
  await expect(game.text("我的对局（600）")).toBeVisible();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const last = page.locator("[aria-posinset='600']");
  await expect(last).toBeInViewport();
  await expect(last).toContainText(/电脑赢了.*入门 · 执黑 · 无禁手 · 42 手/);
  expect(await page.getByRole("listitem").count()).toBeLessThan(60);
  await game.press(game.radio("普通"));
  await game.press(game.radio("胜"));
  await expect(game.text("找到 50 局")).toBeVisible();
  await expect(page.getByRole("listitem").first()).toContainText(/你赢了.*普通/);
});

test("a collection of problems is listed with pictures, and a bad variation is named", async ({ game, page }) => {
  await game.open("./#/records");
  await (await game.importField()).fill("(;B[hh](;W[ig])(;W[zz]))");
  await game.press("打开");
  await expect(game.text("变化里：第 1 行，第 2 手 zz 不在棋盘上。")).toBeVisible();
  await expect(game.button("只打开主线")).toBeVisible();
  await (await game.importField()).fill("(;GM[4](;AB[hh][ih];B[jh])(;AB[aa]AW[bb][cc]C[白先]PL[W]))");
  await game.press("打开");
  await expect(page.locator(".thumbnail")).toHaveCount(2);
  await game.press(page.getByRole("button", { name: "第 2 局" }));
  await expect(game.text("白棋下")).toBeVisible();
  await game.expectStones(3);
});

test("letters typed beside the note change nothing, and Ctrl+Z undoes and redoes", async ({ game, page }) => {
  await game.open("./#/study/renju/h8i9");
  await game.press(game.radio("变化与笔记"));
  await page.getByRole("textbox", { name: "笔记" }).fill("斜指");
  await game.play("i7");
  await page.keyboard.type("zhu");
  await game.expectStones(3);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("textbox", { name: "笔记" })).toHaveValue("斜指");
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("textbox", { name: "笔记" })).toHaveValue("");
  await page.keyboard.press("Control+Shift+z");
  await game.press("重做");
  await game.expectStones(3);
});

test("two tabs on one study see each other's edits and stay where they are", async ({ game, page, context }) => {
  await game.open("./#/study/renju/h8");
  await game.play("i9");
  await expect(game.text("已保存")).toBeVisible();
  const other = new Game(await context.newPage(), true);
  await other.open("./#/study");
  await other.press("上一手");
  await other.play("h9g9");
  await other.page.getByRole("textbox", { name: "名字" }).fill("两个标签页");
  await expect(page.getByRole("textbox", { name: "名字" })).toHaveValue("两个标签页");
  await page.reload();
  await game.expectStones(2);
  await expect(game.point("i9")).toHaveAttribute("data-stone");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await expect(game.point("g9")).toHaveAttribute("data-stone");
});

test("the last keystroke in a 3 MB library outlasts a reload", async ({ game, page }) => {
  await game.open("./#/records");
  await page.getByLabel("选择文件").setInputFiles({ name: "大棋库.lib", mimeType: "", buffer: renLib(3 << 20) });
  await game.press(page.getByRole("textbox", { name: "笔记" }));
  await page.keyboard.type("a");
  await expect(game.text("已保存")).toBeVisible();
  await page.keyboard.type("bcdef");
  await page.reload();
  await expect(page.getByRole("blockquote")).toHaveText("abcdef");
  await expect(page.getByRole("textbox", { name: "名字" })).toHaveValue("大棋库");
  await game.press("跳到终局");
  await game.expectStones(15);
});

test("fifth moves are ranked: more candidates, and a point that the player picks", async ({ game, page }) => {
  await game.open("./#/study/renju/h8h9i9g7");
  const rows = page.getByRole("list", { name: "电脑的选点" }).getByRole("listitem");
  await expect(rows.first()).toContainText(/(均势|黑优|黑大优) 黑胜率 \d+%|黑必胜/);
  await game.press("增加选点");
  await expect(rows).toHaveCount(4);
  await game.press(game.checkbox("点棋盘问一点"));
  await game.press(game.point("a1"));
  await expect(rows.nth(4)).toContainText("A1");
  await game.expectStones(4);
});

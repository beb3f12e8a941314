import { expect, Game, PHONE, test } from "../support/game";
import { Printout, scan } from "../support/paper";
import { PORT, PUBLIC_HOST } from "../support/programs";
import { SCREENS } from "../support/screens";
import { FOUR_THREE, openProblems, quickSet } from "../support/sets";

/** The stones of each of a set's puzzles, from the one on the board to the card. */
async function positions(game: Game, count: number): Promise<string[][]> {
  const all = [];
  for (let number = 1; number <= count; number++) {
    await expect(game.page.locator(".task")).toContainText(`${number}/${count}`);
    all.push(await game.stones());
    await game.button(number < count ? "跳过这题" : "看成绩").press("Enter");
  }
  return all;
}

test.describe("on a public address", () => {
  test.use({ baseURL: `http://${PUBLIC_HOST}:${PORT}/` });

  test("twelve puzzles, two of one's own, are printed, and the paper's code opens them elsewhere", async ({
    game,
    page,
    browser,
  }) => {
    test.slow();
    for (const [position, title] of [
      [FOUR_THREE, "一子两用"],
      ["setup.f8g8h8.g9h9g7.w.", "<img src=x>"],
    ]) {
      await game.open(`./#/study/freestyle/${position}`);
      await game.press("出题");
      await page.getByRole("textbox", { name: "标题" }).fill(title);
      await expect(game.text("电脑找到的正解")).toBeVisible();
      await game.press("存入题集");
    }
    await game.press("打开题集");
    await page.getByRole("textbox", { name: "题集的名字" }).fill("周六班");
    await game.press("从题库选题");
    await game.press("随机加入 10 题");
    await game.press("打印");
    await expect(game.button("打印")).toBeEnabled();
    await expect(page.locator(".paper")).toHaveCount(2);
    const printout = await Printout.of(page);
    expect(printout.texts()).toEqual([
      expect.stringMatching(/^周六班.*1\.黑先，冲四取胜.*一子两用.*2\.白先，防住对方.*<imgsrc=x>.*12\./),
      expect.stringMatching(/^周六班·答案.*1\.从H8起连续冲四，第3手做成活四。.*2\.防在(E8或I8|I8或E8)/),
    ]);
    const [link] = await scan(printout.picture(600));
    await game.press("返回");
    await game.press("做题");
    const own = await positions(game, 12);

    const pupil = new Game(await (await browser.newContext(PHONE)).newPage(), true);
    await pupil.open(link);
    await expect(pupil.page.locator(".task h2")).toContainText("一子两用");
    expect(await positions(pupil, 12)).toEqual(own);
    await pupil.press("接着做");
    for (const point of ["h8", "h9"]) {
      await pupil.press(pupil.point(point));
      await pupil.press("确认落子");
      await expect(pupil.text(/对方挡住了|解开了/)).toBeVisible();
    }
    await pupil.press("下一题");
    await expect(pupil.page.locator(".task h2")).toContainText("<img src=x>");
    await pupil.page.goto(`${link}/13`);
    await pupil.page.reload();
    await expect(pupil.page.locator(".figures")).toHaveText("1 / 12 题已解开1 题一次做对");
    await pupil.open(link.slice(0, -9));
    await expect(pupil.text("不完整或被改动过")).toBeVisible();
    await pupil.page.context().close();
  });

  test("the code of twenty puzzles is read off a screen of 720 lines", async ({ game, page }) => {
    await game.open("./#/sets");
    await game.press("从题库选题");
    await game.menu("题型").selectOption("连续冲四 · 6 手以上");
    await game.menu("题数").selectOption("20");
    await game.press("随机加入 20 题");
    await game.press("发送");
    const link = await page.getByRole("textbox", { name: "链接" }).inputValue();
    expect(link).toContain(`${PUBLIC_HOST}:${PORT}/#/solve/`);
    expect(await scan(await page.screenshot())).toEqual([link]);
  });

  test("each puzzle's printed code opens that puzzle", async ({ game, page }) => {
    await game.open("./#/print/vcf-6/90-96");
    await game.press(game.checkbox("整份的二维码"));
    await game.press(game.checkbox("每题的二维码"));
    await expect(page.locator(".paper .qr-code")).toHaveCount(7);
    const links = await scan((await Printout.of(page)).picture(600));
    expect(new Set(links).size).toBe(7);
    await game.open("./#/practice/vcf-6/90");
    await expect(game.point("h8")).toBeVisible();
    const listed = await game.stones();
    await game.open(links[0]);
    await expect(game.text("一道题")).toBeVisible();
    expect(await game.stones()).toEqual(listed);
  });
});

test("on a local address, a set is offered as a file, which opens as that set", async ({ game, page }) => {
  await quickSet(game);
  await game.press("发送");
  await expect(game.dialog()).toContainText("本地地址");
  await expect(page.locator(".qr-code")).toHaveCount(0);
  const buffer = await game.download("保存文件");
  await game.openWith({}, "./#/records");
  await game.importField();
  await page.getByLabel("选择文件").setInputFiles({ name: "x.sgf", mimeType: "text/plain", buffer });
  await expect(page.locator(".set-name")).toContainText("四三 · 较易 · 无禁手");
  await expect(page.locator(".set-puzzles li")).toHaveCount(12);
});

test("a book's problem is judged by its variations, and one that cannot be read is named", async ({ game, page }) => {
  await openProblems(game);
  await expect(game.text(/原第 3 题.*zz/)).toBeVisible();
  await game.press("做题");
  await expect(page.locator(".marks text")).toHaveText(["A", "B"]);
  await game.play("f8");
  await expect(page.locator(".message")).toHaveText("这不是出题人的答案。错了，这头被挡着。");
  await game.press("退回再试");
  await game.play("j8");
  await expect(page.locator(".message")).toHaveText("解开了！正解，两头都空着。");
  await game.press("下一题");
  await expect(page.locator(".task")).toContainText("白先，防住对方");
  await game.open("./#/solve/renju/h8i9");
  await expect(game.text("没有题可做")).toBeVisible();
});

test("a review's key moment becomes a puzzle", async ({ game }) => {
  await SCREENS.lesson(game);
  await game.press("出题");
  await expect(game.button("存入题集")).toBeEnabled({ timeout: 45_000 });
  await game.press("存入题集");
  await game.press("试做");
  await game.expectStones(12);
  await expect(game.marked("candidate")).toHaveCount(0);
});

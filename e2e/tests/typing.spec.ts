// Text as an input method enters it, and names that run from right to left.
import type { Page } from "@playwright/test";
import { BLACK_WINS, expect, match, test } from "../support/game";

/** Spells `pinyin` a letter at a time, and then picks `text`. */
async function compose(page: Page, pinyin: string, text: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let end = 1; end <= pinyin.length; end++)
    await session.send("Input.imeSetComposition", {
      text: pinyin.slice(0, end),
      selectionStart: end,
      selectionEnd: end,
    });
  await session.send("Input.insertText", { text });
}

test("pinyin that is longer than a field's limit still gives its characters", async ({ game, page }) => {
  await game.open();
  await game.press(game.radio("双人对战"));
  await game.chooseMore([]);
  const name = page.getByRole("textbox", { name: "先手的名字" });
  await game.press(name);
  await compose(page, "zhang'xiao'ming", "张小明");
  await expect(name).toHaveValue("张小明");
  await page.reload();
  await expect(page.getByRole("button", { name: "更多玩法" })).toContainText("张小明");

  await game.open("./#/study/renju/h8");
  await game.press(game.radio("变化与笔记"));
  for (const field of ["名字", "笔记"]) {
    await game.press(page.getByRole("textbox", { name: field }));
    await compose(page, "hua'yue", "花月");
    await compose(page, "ju", "局");
  }
  await game.press(game.checkbox("点棋盘做标记"));
  await game.press(page.getByRole("textbox", { name: "标记文字" }));
  await compose(page, "miao'shou", "妙手");
  await game.press(game.point("a1"));
  await page.reload();
  await game.press(game.radio("变化与笔记"));
  for (const field of ["名字", "笔记"]) await expect(page.getByRole("textbox", { name: field })).toHaveValue("花月局");
  await expect(game.text("标记：A1 妙手")).toBeVisible();
});

test("right-to-left names leave the score in its order", async ({ game, page }) => {
  const current = match(BLACK_WINS, [{ name: "علي" }, { name: "דוד" }], { score: [2, 1] });
  await game.openWith({ current }, "./#/game");
  const lefts = await page.locator(".score").evaluate((score) =>
    ["ع", "2", "1", "ו"].map((character) => {
      const [range, at] = [new Range(), score.textContent.indexOf(character)];
      range.setStart(score.childNodes[0], at);
      range.setEnd(score.childNodes[0], at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

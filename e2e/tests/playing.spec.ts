import { BLACK_WINS, DOUBLE_THREE, expect, PHONE, test } from "../support/game";

for (const [input, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(input, () => {
    test.use(options);

    test("a preview is moved, dropped and placed without shifting the board", async ({ game }) => {
      await game.start(["双人对战"], true);
      const place = await game.point("a1").boundingBox();
      await game.press(game.point("h8"));
      await game.press(game.point("i9"));
      await expect(game.marked("preview")).toHaveAttribute("data-point", "i9");
      await expect(game.page.locator(".aim text")).toHaveText(["I", "9"]);
      await expect(game.button("以后直接落子")).toHaveCount(input === "mouse" ? 1 : 0);
      expect(await game.point("a1").boundingBox()).toEqual(place);
      await game.press("取消");
      await expect(game.marked("preview")).toHaveCount(0);
      await game.press(game.point("h8"));
      await game.play("h8");
      await game.press(game.point("i9"));
      await game.press("确认落子");
      await expect(game.point("i9")).toHaveAttribute("data-stone", "white");
      await expect(game.marked("last")).toHaveAttribute("data-point", "i9");
      await game.expectStones(2);
    });

    test("a five ends the game, and undo goes on as practice", async ({ game, page }) => {
      await game.start(["双人对战"]);
      await game.play(BLACK_WINS);
      await expect(game.marked("winning")).toHaveCount(5);
      await expect(page.locator(".result")).toHaveText(
        /黑棋获胜对方漏挡了活三手数9用时00:\d\d战绩黑胜 1 · 白胜 0 · 和 0交换先后再来/,
      );
      await game.press(game.point("c3"));
      await game.press("悔棋");
      await game.expectStones(8);
      await expect(game.text("练习局")).toBeVisible();
      await game.play("g8");
      await expect(game.text("练习局不计")).toBeVisible();
      await game.press("再来一局");
      await game.expectStones(0);
      await game.press("回大厅");
      await expect(game.counts("局数")).toHaveText(["1", "0", "0"]);
    });

    test("a forbidden point is marked, and refused with its reason and stones", async ({ game, page }) => {
      await game.start(["双人对战", "有禁手"]);
      await game.play(DOUBLE_THREE);
      await expect(game.marked("forbidden")).toHaveText("×");
      await game.press(game.point("h8"));
      await expect(game.text("H8 是三三禁手")).toBeVisible();
      await expect(page.locator(".outlined")).toHaveCount(4);
      await game.press("什么是禁手？");
      await expect(page.locator(".leaf h4", { hasText: "三三禁手" })).toBeInViewport();
      await game.press("关闭");
      await game.play("o15");
      await expect(game.marked("forbidden")).toHaveCount(0);
      await game.play("h8");
    });

    test("a tap on the margin goes to the nearest point", async ({ game, page }) => {
      await game.start(["双人对战"]);
      const [board, point] = [await page.locator(".board").boundingBox(), await game.point("a9").boundingBox()];
      if (!board || !point) throw new Error("no board");
      const [x, y] = [board.x + 3, point.y + point.height / 2];
      await (input === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await expect(game.marked("stone")).toHaveAttribute("data-point", "a9");
    });
  });
}

test("all the stones of a longer row get the halo", async ({ game }) => {
  await game.resume("e8a1f8a3g8a5i8a7j8a9");
  await game.play("h8");
  await expect(game.marked("winning")).toHaveCount(6);
});

test("a mouse shows a faint stone, and can switch the preview off", async ({ game }) => {
  await game.start(["双人对战"], true);
  await game.point("c3").hover();
  expect(await game.point("c3").evaluate((it) => getComputedStyle(it, "::before").backgroundColor)).toMatch(
    /^rgba\(22, 23, 26, 0\.3/,
  );
  await game.press(game.point("h8"));
  await game.press("以后直接落子");
  await game.play("i9");
  await game.expectStones(2);
});

test("numbers show the order, the last in red, and the bar shows whose turn it is", async ({ game, page }) => {
  await game.open();
  await game.checkbox("棋子上显示手数").check();
  await game.start(["双人对战"]);
  await game.play("h8i9");
  await expect(game.marked("stone")).toHaveText(["2", "1"]);
  await expect(game.point("i9").locator("b")).toHaveCSS("color", "rgb(196, 38, 26)");
  await expect(page.locator(".versus [aria-current]")).toContainText("黑棋");
  await expect(page.locator(".versus")).toContainText("2 手");
});

test("sound starts only from a gesture, is resumed by a later one, and the switch silences it", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const heard: string[] = [];
    const page = Object.assign(window, { heard, state: "running" as AudioContextState });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.push(`made in ${window.event?.type}`);
      }
      override get state() {
        return page.state;
      }
      override resume() {
        if (page.state !== "running") heard.push(`resumed in ${window.event?.type}`);
        page.state = "running";
        return super.resume();
      }
      override createBufferSource() {
        heard.push("sound");
        return super.createBufferSource();
      }
    };
  });
  await game.resume("h8");
  await game.play("i9");
  await game.press("设置");
  await expect.poll(() => page.evaluate("heard")).toEqual(["made in click", "sound"]);
  // As iOS leaves it after a call.
  await page.evaluate("state = 'interrupted'");
  await game.press(game.checkbox("声音"));
  await game.press("关闭");
  await game.play("j10");
  expect(await page.evaluate("heard")).toEqual(["made in click", "sound", "resumed in click"]);
});

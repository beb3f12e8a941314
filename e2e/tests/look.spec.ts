import { AxeBuilder } from "@axe-core/playwright";
import { against, BLACK_WINS, expect, type Game, match, SIZES, test } from "../support/game";
import { BOARD_SCREENS, SCREENS, storedGames } from "../support/screens";

/** Whatever sticks out of the screen or its own box, and controls that are too small. */
function misfits({ page }: Game, mayScroll: boolean): Promise<string[]> {
  return page.evaluate((mayScroll) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight) ? ["the page"] : [];
    for (const element of document.querySelectorAll(
      "button, a, label, .set-up .choices, .side, .side b, .panel, .result, .versus, .task",
    )) {
      const box = element.getBoundingClientRect();
      const isSmall = element.matches("button, a, label") && Math.min(box.width, box.height) < 43.9;
      // A player's name may be cut short.
      const isName = element.matches(".side b") && /名字|Wolfe/.test(element.textContent);
      const spills =
        (element.scrollWidth > element.clientWidth + 1 && !isName) || element.scrollHeight > element.clientHeight + 2;
      if (isSmall || spills) found.push(`${element.className}: ${element.textContent}`);
    }
    return found;
  }, mayScroll);
}

async function expectToFit(game: Game, mayScroll: boolean): Promise<void> {
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    expect(await misfits(game, mayScroll), `at ${width}x${height}`).toEqual([]);
  }
}

for (const [name, show] of Object.entries(SCREENS)) {
  test(`${name} fits every size and has no axe violation, light or dark`, async ({ game, page }) => {
    await show(game);
    await expectToFit(game, !BOARD_SCREENS.includes(name));
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      // There are no frames, for which axe would otherwise open a second page.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
      const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
}

test("the screens fit in English too", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  await game.resume(BLACK_WINS.slice(0, -2), { ...against("normal"), used_ms: 4_000_000 });
  await game.press("Settings");
  await game.checkbox("Preview a move, then confirm").check();
  await game.press("Close");
  await game.press(game.point("l8"));
  await expect(game.button("Skip previews")).toBeVisible();
  await expectToFit(game, false);
  await game.play("l8");
  await expectToFit(game, false);
  await game.press("Lobby");
  await expectToFit(game, true);
  await game.press("Settings");
  await expectToFit(game, true);
  for (const route of ["practice/trap/48", "practice/vcf-6/96", "learn/9", `review/renju/${BLACK_WINS}`, "records"]) {
    await game.open(`./#/${route}`);
    await expect(page.locator(".board, textarea")).toBeVisible();
    await expectToFit(game, !/^(practice|learn)/.test(route));
  }
  await page.getByRole("textbox").fill(BLACK_WINS);
  await game.press("Open");
  await game.press(game.radio("Exactly five"));
  await expect(game.text("Exactly five is assumed")).toBeVisible();
  await expectToFit(game, true);
});

test("a study, the openings and the list of games fit in English", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  await game.openWith(storedGames(4), "./#/study/standard/h8i9i7a1j7a3k7o15");
  await expect(game.text("Black wins").first()).toBeVisible();
  for (const tab of ["Analysis", "Notes", "Set up"]) {
    await game.press(game.radio(tab));
    await expectToFit(game, true);
  }
  await game.press(game.link("Openings"));
  await expect(game.link("Black wins").first()).toBeVisible();
  await expectToFit(game, true);
  await game.open("./#/records");
  await game.press(game.radio("Friend"));
  await expectToFit(game, true);
});

test("the result never covers the board, and the start button needs no scrolling", async ({ game, page }) => {
  await game.resume(BLACK_WINS);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const [board, result] = [await page.locator(".board").boundingBox(), await page.locator(".result").boundingBox()];
    expect(board && result && (result.y >= board.y + board.height || result.x >= board.x + board.width)).toBe(true);
  }
  await game.press("回大厅");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect(game.button("开始对局")).toBeInViewport({ ratio: 1 });
  }
});

test("zoomed far in, the board keeps its size and the page scrolls", async ({ game, page }) => {
  await game.resume("h8");
  for (const [index, zoom] of [2, 2.25, 2.5, 3, 4].entries()) {
    await page.setViewportSize({ width: Math.round(1280 / zoom), height: Math.round(720 / zoom) });
    expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(240);
    expect(await misfits(game, true), `at ${zoom} times`).toEqual([]);
    await game.play(`${"acegi"[index]}1`);
  }
});

test("in forced colours, only the chosen option and the side to move have a border", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const bordered = (selector: string) =>
    page.locator(selector).evaluateAll((all) => {
      const ground = getComputedStyle(document.body).backgroundColor;
      return all.filter((it) => getComputedStyle(it).borderTopColor !== ground).map((it) => it.textContent);
    });
  await game.open();
  expect(await bordered(".segments span")).toEqual(["人机对战", "普通", "我执黑", "无禁手"]);
  await game.start(["双人对战"]);
  expect(await bordered(".side")).toEqual(["黑棋请落子"]);
});

test("stones settle, unless motion is to be reduced", async ({ game, page }) => {
  await game.resume("h8");
  const moved = await page.evaluateHandle(() => {
    const points: unknown[] = [];
    addEventListener("transitionrun", ({ target }) => {
      if (target instanceof Element && target.matches(".stone")) points.push(target.parentElement?.dataset.point);
    });
    return points;
  });
  for (const [point, reducedMotion] of [
    ["i9", "reduce"],
    ["j10", "no-preference"],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    await game.play(point);
    await expect(game.point(point).locator(".stone:not(.lifted)")).toHaveCSS("transform", "none");
  }
  await expect.poll(() => moved.jsonValue()).toEqual(["j10"]);
});

test("without dvh and container units, as before Chromium 105, the board is the same", async ({ game, page }) => {
  const boards = async () => {
    const found = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      found.push(await page.locator(".board").boundingBox(), await game.point("h8").locator("b").boundingBox());
    }
    return found;
  };
  await game.resume("h8i9");
  const modern = await boards();
  await page.route("**/style.css", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(\d)(dvh|cqw)/g, "$1unknown").replaceAll("container-type", "unknown");
    await route.fulfill({ response, body });
  });
  await page.reload();
  expect(await boards()).toEqual(modern);
  await game.press("帮助");
  await expect(page.locator(".term .numbered").first()).toHaveCSS("font-size", /^1\d(\.\d+)?px$/);
});

test("the steps of a fair start fit in English", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  for (const [moves, start] of [
    ["h8", "two-fifths"],
    ["h8h9j10", "swap2"],
    ["h8h9j10i9", "two-fifths white"],
  ]) {
    await game.openWith({ current: match(moves, [{}, {}], { start }, "renju") }, "./#/game");
    await expectToFit(game, false);
  }
});

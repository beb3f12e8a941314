import { AxeBuilder } from "@axe-core/playwright";
import { against, BLACK_WINS, expect, type Game, match, PHONE, SIZES, test } from "../support/game";
import { BOARD_SCREENS, SCREENS, storedGames } from "../support/screens";
import { FOUR_THREE } from "../support/sets";

/** Whatever sticks out of the screen or its own box, and controls that are too small. */
function misfits({ page }: Game, mayScroll: boolean): Promise<string[]> {
  return page.evaluate((mayScroll) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const found = scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight) ? ["the page"] : [];
    for (const element of document.querySelectorAll(
      "button, a, label, .set-up .choices, .side, .side b, .panel, .result, .score, .versus, .task",
    )) {
      const box = element.getBoundingClientRect();
      if (!element.checkVisibility()) continue;
      const isSmall = element.matches("button, a, label") && Math.min(box.width, box.height) < 43.9;
      const spills = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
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
    await expect(page.locator(".board, .importing")).toBeVisible();
    await expectToFit(game, !/^(practice|learn)/.test(route));
  }
  await (await game.importField()).fill(BLACK_WINS);
  await game.press("Open");
  await game.press(game.radio("Exactly five"));
  await expect(game.text("Exactly five is assumed")).toBeVisible();
  await expectToFit(game, true);
});

test("a result against the computer fits in English, won or lost", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  await SCREENS.loss(game);
  await expectToFit(game, false);
  await game.resume(BLACK_WINS.slice(0, -2), against("normal"));
  await game.play("l8");
  await expect(game.text("Your first unaided win")).toBeVisible();
  await expectToFit(game, false);
});

test("a study, the openings and the list of games fit in English", async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  await game.openWith(storedGames(12), "./#/study/standard/h8i9i7a1j7a3k7o15");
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

test("sets, handouts and their dialogs fit in English", async ({ game, page }) => {
  test.slow();
  await page.addInitScript(() => localStorage.setItem("gomoku.v3.language", "en"));
  await game.open(`./#/study/freestyle/${FOUR_THREE}`);
  const steps = ["Puzzle", "Add to the set", "Open the set", "Pick puzzles", "Add 11 at random", "Send"];
  for (const name of [...steps, "Print handout", "Back", "Solve"]) {
    await expect(game.button(name).last()).toBeEnabled();
    await game.press(name);
    await expectToFit(game, true);
  }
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

test.describe(() => {
  test.use(PHONE);
  for (const name of [
    "lobby-saved",
    "game",
    "loss",
    "friends",
    "review",
    "practice",
    "progress",
    "today",
    "settings",
  ]) {
    test(`in large print, ${name} has no text under 18 px and nothing cut off`, async ({ game, page }) => {
      await page.addInitScript(() => localStorage.setItem("gomoku.v3.large", "on"));
      await SCREENS[name](game);
      const small = () =>
        page.evaluate(() =>
          [...document.querySelectorAll("main :not(.wood *, .unseen)")]
            .filter((it) => it.checkVisibility() && Number.parseFloat(getComputedStyle(it).fontSize) < 18)
            .filter((it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim()))
            .map((it) => it.textContent),
        );
      await expect.poll(small).toEqual([]);
      await expectToFit(game, true);
    });
  }

  test("in large print, the board fills a phone's width and a preview is enlarged", async ({ game, page }) => {
    await game.open();
    await game.press("设置");
    await game.press(game.checkbox("大字高对比"));
    await game.press("关闭");
    await game.start([], true);
    expect((await page.locator(".board").boundingBox())?.width).toBe(360);
    for (const point of ["a15", "h8", "o1"]) {
      await game.press(game.point(point));
      const enlarged = await page.locator(".magnifier .preview").boundingBox();
      const [plain, lens] = [await game.point(point).boundingBox(), await page.locator(".magnifier").boundingBox()];
      expect(enlarged && plain && enlarged.width > 1.4 * plain.width).toBe(true);
      expect(plain && lens && (lens.y >= plain.y + plain.height || lens.y + lens.height <= plain.y)).toBe(true);
    }
  });
});

test("light or dark can be chosen, and follows the system until then", async ({ game, page }) => {
  const [light, dark] = ["rgb(245, 240, 230)", "rgb(27, 25, 23)"];
  await game.open();
  for (const [choice, colors] of [
    ["深色", [dark, dark]],
    ["浅色", [light, light]],
    ["跟随系统", [light, dark]],
  ] as const) {
    await game.press("设置");
    await game.press(game.radio(choice));
    await page.reload();
    for (const [index, colorScheme] of (["light", "dark"] as const).entries()) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("body")).toHaveCSS("background-color", colors[index]);
    }
  }
});

test("a notice covers neither player", async ({ game, page }) => {
  await game.openWith({ current: match("h8", [{}, {}]), practice: "damaged" }, "./#/game");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const [notice, players] = [
      await page.locator(".notice").boundingBox(),
      await page.locator(".versus").boundingBox(),
    ];
    const isClear =
      notice && players && (notice.y >= players.y + players.height || notice.x + notice.width <= players.x);
    expect(isClear, `at ${width}x${height}`).toBe(true);
  }
});

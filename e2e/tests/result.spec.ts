import { against, BLACK_WINS, expect, type Game, match, PHONE, test } from "../support/game";
import { lose } from "../support/screens";

test.use(PHONE);

async function win(game: Game): Promise<void> {
  await game.resume(BLACK_WINS.slice(0, -2), against("easy"));
  await game.play("l8");
}

/** Each winning stone's animations, with their delays in seconds. */
const motions = ({ page }: Game) =>
  page.locator("[data-winning] > b").evaluateAll((stones) =>
    stones.map((stone) => {
      const { animationName, animationDelay } = getComputedStyle(stone);
      return `${animationName} ${Number.parseFloat(animationDelay)}`;
    }),
  );

test("a win lights up in order and hops, a loss only lights up, and reduced motion stops both", async ({
  game,
  page,
}) => {
  const delays = [0.12, 0.24, 0.36, 0.48, 0.6];
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await win(game);
  expect(await motions(game)).toEqual(delays.map((delay) => `light-up, hop ${delay}`));
  await lose(game);
  expect((await motions(game)).sort()).toEqual(delays.map((delay) => `light-up ${delay}`));
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motions(game)).toEqual(delays.map(() => "none 0"));
});

test("a first win says how it was won, and offers the next rung", async ({ game, page }) => {
  await win(game);
  await expect(page.locator(".result")).toContainText(/你赢了对方漏挡了活三.*第一次独立赢下入门/);
  await game.press("试试第 4 级？");
  await game.expectStones(0);
  await expect(page.locator(".versus")).toContainText("第 4 级");
});

test("the first lesson of a loss moves no button, and opens its moment", async ({ game, page }) => {
  const seats = [{ color: "white" }, { player: { computer: "easy" }, color: "black" }];
  await game.openWith({ current: match("d4e5e4d5f4l12g4h4c4", seats) });
  const release = await game.holdComputer();
  await page.evaluate(() => location.assign("#/game"));
  const places = () => Promise.all(["复盘", "再来一局"].map((name) => game.button(name).boundingBox()));
  const before = await places();
  await release();
  const lesson = page.getByRole("button", { name: "第 6 手：没挡活三" });
  await expect(lesson).toBeVisible();
  expect(await places()).toEqual(before);
  await game.press(lesson);
  await expect(page.locator(".commentary h2")).toHaveText("没挡活三");
  await game.expectStones(6);
});

test("a result goes to the share sheet, or to the dialog where that fails", async ({ game, page }) => {
  await win(game);
  const shared = await page.evaluateHandle(() => {
    const [texts, refusals] = [[] as unknown[], ["NotAllowedError", "AbortError"]];
    navigator.share = (data) => {
      texts.push(data?.text);
      return Promise.reject(new DOMException("", refusals.pop()));
    };
    return texts;
  });
  await game.press("分享");
  await expect.poll(() => shared.jsonValue()).toEqual([expect.stringContaining(BLACK_WINS)]);
  await expect(game.dialog()).toHaveCount(0);
  await game.press("分享");
  await expect(game.button("复制着法")).toBeVisible();
});

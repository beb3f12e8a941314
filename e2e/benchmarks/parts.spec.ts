// Figures, not tests: what each part adds to the download. See docs/measurements.md.
import { sizeOf } from "../support/download";
import { expect, type Game, test } from "../support/game";
import { showPicture } from "../support/pictures";
import { SCREENS } from "../support/screens";
import { FOUR_THREE } from "../support/sets";

const PARTS: Record<string, (game: Game) => Promise<void>> = {
  hint: async (game) => {
    await game.press("提示");
    await expect(game.page.locator(".advice")).toBeVisible();
  },
  settings: (game) => game.press("设置").then(() => expect(game.button("备份")).toBeVisible()),
  backup: (game) => PARTS.settings(game).then(() => game.press("备份").then(() => game.text("备份已下载").waitFor())),
  "more ways": SCREENS.more,
  help: SCREENS.help,
  records: SCREENS.records,
  "records with the reader": SCREENS["as-read"],
  review: SCREENS.review,
  practice: SCREENS.practice,
  study: SCREENS.study,
  "a puzzle's link": (game) => game.open(`./#/solve/renju/${FOUR_THREE}`).then(() => game.button("提示").waitFor()),
  handout: SCREENS.handout,
  picture: async (game) => {
    await showPicture(game, await game.page.screenshot());
    await game.expectStones(2);
  },
};

for (const [name, show] of Object.entries(PARTS)) {
  test(name, async ({ game, context, request }) => {
    const urls = new Set<string>();
    context.on("request", (sent) => sent.url().includes("/assets/") && urls.add(sent.url()));
    await game.start();
    await game.play("h8");
    await game.expectStones(2);
    const first = urls.size;
    await show(game);
    console.log(`${name}: ${(await sizeOf(request, [...urls].slice(first))).served} bytes after a first game`);
  });
}

test("all that the service worker keeps", async ({ request }) => {
  const files: string[] = JSON.parse((await (await request.get("sw.js")).text()).match(/FILES ?= ?(.*?);/)?.[1] ?? "");
  console.log(`offline: ${(await sizeOf(request, files)).served} bytes in ${files.length} files`);
});

// KILLS=100 makes this the long run.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, type Page } from "@playwright/test";
import { BLACK_WINS, expect, Game, points, test } from "../support/game";
import { chromiumOptions } from "../support/programs";

const KILLS = Number(process.env.KILLS ?? 2);
const MOVES = points(BLACK_WINS);
/** A stone that has stood this long must survive. */
const SAFE_AFTER_MS = 100;

async function launch(profile: string): Promise<[ChildProcess, Page]> {
  const { executablePath, args } = chromiumOptions(true);
  const flags = [
    "--headless",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
    "--no-first-run",
    "--disable-sync",
  ];
  flags.push("--disable-background-networking", "--disable-component-update", ...args);
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  // In a group of its own, so that one signal reaches all its processes at once.
  const browser = spawn(executablePath ?? chromium.executablePath(), flags, { detached: true });
  const address = await new Promise<string>((resolve, reject) => {
    browser.stderr.on("data", (text) =>
      String(text)
        .match(/ws:\/\/\S+/)
        ?.forEach(resolve),
    );
    browser.on("exit", () => reject(new Error("the browser did not start")));
  });
  return [browser, await (await chromium.connectOverCDP(address)).contexts()[0].newPage()];
}

test("a killed browser loses no stone and counts each result once", async ({ baseURL }, info) => {
  test.setTimeout(30_000 * (KILLS + 1));
  let seed = 20_261_225;
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  // Progress is counted in steps: a game is nine stones and a restart.
  const steps = MOVES.length + 1;
  let [safe, sent] = [0, 0];
  for (let kill = 0; kill <= KILLS; kill++) {
    const [browser, page] = await launch(info.outputPath("profile"));
    try {
      const game = new Game(page);
      await game.open(baseURL);
      const stored = await game.stored();
      const count = (prefix: string) => Object.keys(stored).filter((key) => key.startsWith(prefix)).length;
      const stones = stored.current ? points(JSON.parse(stored.current).game.moves).length : 0;
      const progress = (count("result/") - Number(stones === MOVES.length)) * steps + stones;
      expect(progress).toBeGreaterThanOrEqual(safe);
      expect(progress).toBeLessThanOrEqual(sent);
      expect(count("game/")).toBe(count("result/"));
      await expect(game.counts("局数")).toHaveText(count("result/") ? [String(count("result/")), "0", "0"] : []);

      // A kill may cost the latest settings, so they are chosen again.
      await game.checkbox("落子先预览再确认").uncheck();
      await (stored.current ? game.open(`${baseURL}#/game`) : game.start(["双人对战"]));
      await game.expectStones(stones);
      const shownAt: number[] = [];
      for (sent = progress; shownAt.length === 0 || random(8) > 0; sent++) {
        await (sent % steps < MOVES.length ? game.play(MOVES[sent % steps]) : game.press("再来一局"));
        shownAt.push(Date.now());
      }
      await new Promise((resolve) => setTimeout(resolve, random(2 * SAFE_AFTER_MS)));
      safe = progress + shownAt.filter((time) => time <= Date.now() - SAFE_AFTER_MS).length;
    } finally {
      process.kill(-Number(browser.pid), "SIGKILL");
      await once(browser, "exit");
    }
  }
});

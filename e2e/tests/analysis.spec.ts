// A review's workers.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, type Game, test } from "../support/game";
import { GOMOKU } from "../support/programs";
import { analysed } from "../support/screens";

const GAMES = [
  ["freestyle", "h8a1i8b2j8c3o15d4o13l12o11e5"],
  ["renju", "f8f9g8g7h6i9h7e7h8"],
  ["standard", "a1h8b1i8c1j8e1g9f1k8d1l8"],
];
const SIGNS: Record<string, string> = { ok: "", mistake: "?", "missed-win": "?!", "losing-move": "??" };

interface Row {
  black_win_chance: number;
  verdict: string;
  line?: string;
}

/** For each move: Black's chance in thousandths, the sign of its verdict, and the better line. */
type Judged = [number, string, string];

function onCommandLine(rule: string, moves: string): Judged[] {
  const file = test.info().outputPath("game.txt");
  writeFileSync(file, moves);
  const printed = execFileSync(GOMOKU, ["review", "--json", "--rule", rule, file], { encoding: "utf8" });
  const rows: Row[] = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return rows.map((row) => [
    Math.round(1000 * row.black_win_chance),
    SIGNS[row.verdict] || (row.line ? "?" : ""),
    row.line ?? "",
  ]);
}

async function onPage(game: Game): Promise<Judged[]> {
  await analysed(game);
  const graph = (await game.page.locator(".graph polyline").getAttribute("points")) ?? "";
  const judged: Judged[] = [];
  for (const [index, move] of (await game.page.locator(".moves button").all()).entries()) {
    const sign = (await move.innerText()).match(/[?!]+$/)?.[0] ?? "";
    const chance = 1000 - Number(graph.match(` ${index + 1},(\\d+)`)?.[1]);
    if (sign) await game.press(move);
    judged.push([chance, sign, sign && (await betterLine(game, index))]);
  }
  return judged;
}

async function betterLine(game: Game, stonesBefore: number): Promise<string> {
  await expect(game.page.locator(".commentary")).toContainText(`第 ${stonesBefore + 1} 手`);
  await game.press(game.radio("更好的下法").or(game.radio("撑得更久的下法")));
  await game.expectStones(stonesBefore + 1);
  await game.button("跳到终局").dispatchEvent("click");
  await expect(game.button("跳到终局")).toBeDisabled();
  return game.page.locator(".numbered").evaluateAll((stones) =>
    stones
      .sort((a, b) => Number(a.textContent) - Number(b.textContent))
      .map((stone) => stone.closest<HTMLElement>("[data-point]")?.dataset.point)
      .join(""),
  );
}

/** Counts the workers that are sent anything. */
function countAsked(): void {
  const [post, asked] = [Worker.prototype.postMessage, new Set<Worker>()];
  Worker.prototype.postMessage = function (this: Worker, request: Uint8Array) {
    Object.assign(window, { asked: asked.add(this).size });
    post.call(this, request);
  };
}

for (const [rule, moves] of GAMES) {
  test(`under ${rule}, one worker and two say what the command line says`, async ({ game, page }) => {
    const expected = onCommandLine(rule, moves);
    expect(expected.some(([, sign]) => sign)).toBe(true);
    await page.addInitScript(countAsked);
    for (const cores of [1, 2]) {
      await game.haveCores(cores);
      await page.goto("about:blank");
      await game.open(`./#/review/${rule}/${moves}`);
      expect(await onPage(game)).toEqual(expected);
      expect(await page.evaluate("asked")).toBe(cores);
    }
  });
}

test("a review ends the same when its second worker keeps failing", async ({ game, page }) => {
  const [rule, moves] = GAMES[0];
  await game.haveCores(2);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    let [first, failures]: [Worker | undefined, number] = [undefined, 0];
    Worker.prototype.postMessage = function (this: Worker, request: Uint8Array) {
      first ??= this;
      if (this !== first) Object.assign(window, { failures: ++failures });
      post.call(this, this === first ? request : Uint8Array.of(255));
    };
  });
  await game.open(`./#/review/${rule}/${moves}`);
  expect(await onPage(game)).toEqual(onCommandLine(rule, moves));
  expect(await page.evaluate("failures")).toBe(2);
  await expect(game.button("重试")).toHaveCount(0);
});

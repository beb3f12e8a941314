import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const BLACK_WINS = "h8a1i8a3j8a5k8a7l8";
/** Black is to move, and h8 is a double three. */
export const DOUBLE_THREE = "f8a1g8a3h6a5h7a7";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SIZES = [
  [320, 568],
  [360, 740],
  [740, 360],
  [768, 1024],
  [1280, 720],
];

export const points = (moves: string): string[] => moves.match(/[a-o]\d+/g) ?? [];

/** 225 moves without a five. */
export function drawnGame(): string[] {
  const sides: string[][] = [[], []];
  for (let index = 0; index < 225; index++) {
    const [column, row] = [index % 15, Math.floor(index / 15)];
    sides[(column + 2 * row) % 4 < 2 ? 0 : 1].push(`${"abcdefghijklmno"[column]}${row + 1}`);
  }
  return Array.from({ length: 225 }, (_, index) => sides[index % 2][Math.floor(index / 2)]);
}

/** A game as version 1 stored it, so that every test which opens one also runs the migration. */
export function savedGame(moves: string, fields: object = {}, rule = "freestyle"): string {
  const defaults = { id: "1798000000000-1", revision: 1, started: 1798000000000, computer: null, used_ms: 0 };
  return JSON.stringify({ version: 1, ...defaults, game: { rule, moves }, practice: false, given: null, ...fields });
}

export const against = (level: string): object => ({ computer: { level, first: "human", color: "white" } });

/** A game as version 2 stores it. `players` are the two seats': Black's first, unless `fields` say otherwise. */
export function match(moves: string, players: object[], fields: object = {}, rule = "freestyle"): string {
  const seats = players.map((seat, index) => ({ player: "human", color: index ? "white" : "black", ...seat }));
  return savedGame(moves, { version: 2, seats, first: "human", aids: { hints: 0, undos: 0 }, ...fields }, rule);
}

/** The page takes two taps that are closer than this, in ms and px, for one double tap. */
const DOUBLE_TAP = { ms: 400, px: 26 };

/** The page as a player uses it. */
export class Game {
  private last = { x: 0, y: 0, at: 0, target: "" };

  constructor(
    readonly page: Page,
    readonly touch = false,
  ) {}

  button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });
  radio = (name: string): Locator => this.page.getByRole("radio", { name, exact: true });
  checkbox = (name: string): Locator => this.page.getByRole("checkbox", { name, exact: true });
  menu = (name: string): Locator => this.page.getByRole("combobox", { name, exact: true });
  link = (name: string): Locator => this.page.getByRole("link", { name });
  text = (text: string | RegExp): Locator => this.page.getByText(text);
  point = (name: string): Locator => this.page.locator(`[data-point=${name}]`);
  marked = (mark: string): Locator => this.page.locator(`[data-${mark}]`);
  dialog = (): Locator => this.page.getByRole("dialog");
  /** A row of the lobby's 战绩, folded or not. */
  counts = (row: string): Locator => this.page.locator(".tally tbody tr", { hasText: row }).locator("td");

  async press(target: string | Locator): Promise<void> {
    const locator = typeof target === "string" ? this.button(target).last() : target;
    const [x, y] = await this.middleOf(locator);
    const [name, last] = [String(locator).replace(/data-point=.*/, ""), this.last];
    // A player looks before tapping what has just appeared under the finger.
    if (name !== last.target && Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) < DOUBLE_TAP.px)
      await sleep(last.at + DOUBLE_TAP.ms - Date.now());
    await (this.touch ? locator.tap() : locator.click());
    this.last = { x, y, at: Date.now(), target: name };
  }

  /** Once it is scrolled into view. */
  middleOf = (locator: Locator): Promise<[number, number]> =>
    locator.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });

  /** Two taps on one spot, which the page takes to be 120 ms apart however slow this machine is. */
  async doubleTap(target: Locator, between: () => Promise<unknown> = async () => {}): Promise<void> {
    const [x, y] = await this.middleOf(target);
    const session = await this.page.context().newCDPSession(this.page);
    const began = Date.now() / 1000 + DOUBLE_TAP.ms / 1000;
    for (const timestamp of [began, began + 0.12]) {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await session.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button: "left", clickCount: 1 });
      await between();
    }
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await between();
  }

  async open(address = "./"): Promise<void> {
    await this.page.goto(address);
    await expect(this.page.locator(".tool").last()).toBeVisible();
    await expect(this.page.locator(".loading")).toHaveCount(0);
  }

  /** Chooses these in the lobby and starts, placing stones in one tap unless `confirm`. */
  async start(choices: string[] = [], confirm = false): Promise<void> {
    if (this.page.url() === "about:blank") await this.open();
    for (const choice of choices) await this.press(this.radio(choice));
    const previews = this.checkbox("落子先预览再确认");
    if ((await previews.isChecked()) !== confirm) await this.press(previews);
    await this.press("开始对局");
    await expect(this.point("h8")).toBeVisible();
  }

  /** Under 棋谱, unfolds importing if need be, and gives its field. */
  async importField(): Promise<Locator> {
    const fold = this.page.locator(".importing > button");
    if ((await fold.getAttribute("aria-expanded")) === "false") await this.press(fold);
    return this.page.getByRole("textbox");
  }

  /** Chooses these under 更多玩法, each by the start of its name. */
  async chooseMore(choices: string[]): Promise<void> {
    await this.press(this.page.getByRole("button", { name: "更多玩法" }));
    for (const choice of choices)
      await this.press(this.dialog().getByRole("radio", { name: new RegExp(`^${choice}( |$)`) }));
  }

  async play(moves: string): Promise<void> {
    for (const point of points(moves)) {
      await this.press(this.point(point));
      await expect(this.point(point)).toHaveAttribute("data-stone");
    }
  }

  /** The file that pressing this button downloads. */
  async download(button: string): Promise<Buffer> {
    const downloading = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await downloading).path());
  }

  /** Each stone on the board, such as "h8 black". */
  stones = (): Promise<string[]> =>
    this.marked("stone").evaluateAll((all) => all.map((it) => `${it.dataset.point} ${it.dataset.stone}`));

  expectStones = (count: number): Promise<void> => expect(this.marked("stone")).toHaveCount(count);

  /** Opens `address` with only these entries stored, as an earlier version's, placing stones in one tap. */
  async openWith(entries: Record<string, unknown>, address = "./"): Promise<void> {
    await this.page.route("**/blank", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto("blank");
    await this.page.evaluate(async (entries) => {
      // A page that was left in mid-save has put its changes here, and the next would store them.
      for (const key of Object.keys(localStorage)) if (key.includes(".unsaved.")) localStorage.removeItem(key);
      localStorage.setItem("gomoku.v1.confirm", "off");
      await new Promise((resolve) => indexedDB.deleteDatabase("gomoku").addEventListener("success", resolve));
      const opening = indexedDB.open("gomoku", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("entries", "readwrite");
      for (const [key, value] of Object.entries(entries)) transaction.objectStore("entries").put(value, key);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
      opening.result.close();
    }, entries);
    await this.open(address);
  }

  /** Opens on a game in this position. */
  resume = (moves: string, fields: object = {}, rule = "freestyle"): Promise<void> =>
    this.openWith({ current: savedGame(moves, fields, rule) }, "./#/game");

  /** All but the store's notes about itself. Waits for the saves that have begun. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const opening = indexedDB.open("gomoku");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const store = opening.result.transaction("entries").objectStore("entries");
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => values.addEventListener("success", resolve));
      opening.result.close();
      const entries = keys.result.map((key, index) => [key, values.result[index]]);
      return Object.fromEntries(entries.filter(([key]) => key !== "format" && key !== "applied"));
    });
  }

  /** For the pages that are opened from now on. */
  async haveCores(value: number): Promise<void> {
    await this.page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      value,
    );
  }

  /** Holds back the worker's questions, so that the computer stays thinking until `release`. */
  async holdComputer(): Promise<() => Promise<void>> {
    const holding = await this.page.evaluateHandle(() => {
      const post = Worker.prototype.postMessage;
      const held: (() => void)[] = [];
      Worker.prototype.postMessage = function (this: Worker, message: unknown) {
        held.push(() => post.call(this, message));
      };
      return () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
      };
    });
    return () => holding.evaluate((release) => release());
  }
}

/** Any console error, uncaught exception or request to another address fails the test. */
export const test = base.extend<{ game: Game; expectedErrors: RegExp | null }>({
  expectedErrors: [null, { option: true }],
  game: async ({ page, context, hasTouch, expectedErrors }, use) => {
    const errors: string[] = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    const hosts = new Set<string>();
    context.on("request", (request) => hosts.add(new URL(request.url()).origin));
    await use(new Game(page, hasTouch));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    expect(hosts.size, [...hosts].join()).toBeLessThan(2);
  },
});

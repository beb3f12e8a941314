import { against, BLACK_WINS, DOUBLE_THREE, expect, type Game, match, savedGame } from "./game";
import { ownPicture, showPicture } from "./pictures";
import { fixture } from "./programs";
import { FOUR_THREE, openProblems, quickSet } from "./sets";

const MIDDLE_GAME = "h8i9j7i7i8g8j9k10j8j6h10g11k8l8";
const SLID = "h8i9i8h7j8k8j7j6g8f8g9g10h9f10i10j11f9e9g7k6g5g6h6k9k7e10d10h12g11j10i11j12j13i12k12h13k10g12f12f11i14d9";
const SHORT = "h8i7i8h9g8j8f8e8g7h6g5g6f6i9e7k9l10j9g9l9";
const FRIENDS = [{ name: "小明" }, { name: "爷爷" }];
const LONG_NAMES = [{ name: "很长很长很长很长很长名字" }, { name: "Wolfeschlege" }];

const BOOK = `(;GM[4]SZ[15]RU[renju]GN[浦月入门];B[hh];W[ig];B[ii]
  C[浦月是黑棋必胜的开局。白棋第四手常见 A、B 两种防法，C 比较少见。]LB[gg:A][hi:B][jj:C]TR[ig]
  (;W[gg];B[hg];W[hi];B[gi](;W[jf])(;W[fj]))(;W[hi];B[gj](;W[fg])(;W[ih])(;W[jh]))(;W[jj];B[gi];W[hi])(;W[hh])(;W[jh];B[gi]))`;

/** Games of all kinds, as entries of the store. */
export const storedGames = (count = 30): Record<string, string> =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const [id, opponents] = [`${1798000000000 + index * 60_000}-1`, [against("easy"), against("normal"), {}]];
      const fields = { id, started: Number.parseInt(id, 10), ...opponents[index % 3] };
      return [`game/${id}`, savedGame([SLID, SHORT, BLACK_WINS, MIDDLE_GAME][index % 4], fields)];
    }),
  );

/** Opens on a game that the player has just lost as White. */
export async function lose(game: Game): Promise<void> {
  const seats = [{ color: "white" }, { player: { computer: "12" }, color: "black" }];
  await game.openWith({ current: match("d4e5e4d5f4l12g4h4c4", seats) }, "./#/game");
  await expect(game.page.locator(".first-lesson")).toBeVisible({ timeout: 45_000 });
}

/** Eight weeks of a player who gets better, with what reviews found in each game. */
function improving(): Record<string, string> {
  const entries = Array.from({ length: 40 }, (_, index) => {
    const started = 1793000000000 + index * 120_000_000;
    const [id, computer] = [`${started}-1`, `${2 + Math.floor(index / 9)}`];
    const game = match(index % 3 ? BLACK_WINS : "a1h8a3i8a5j8a7k8a9l8", [{}, { player: { computer } }], {
      id,
      started,
    });
    const mistakes = [
      index < 29 && "ignored-three",
      index % 3 === 0 && "allowed-fork",
      index % 4 === 0 && "missed-vcf",
    ];
    return [
      [`game/${id}`, game],
      [`lessons/${id}`, mistakes.filter(Boolean).join(" ")],
    ];
  });
  return Object.fromEntries(entries.flat());
}

export async function openBook(game: Game): Promise<void> {
  await game.open("./#/records");
  await game.page
    .getByLabel("选择文件")
    .setInputFiles({ name: "book.sgf", mimeType: "text/plain", buffer: Buffer.from(BOOK) });
  await expect(game.text("尚未改动")).toBeVisible();
}

async function study(game: Game, moves: string): Promise<void> {
  await game.openWith({}, `./#/study/renju/${moves}`);
  await expect(game.marked("candidate")).toHaveCount(3, { timeout: 20_000 });
}

/** The screens that must need no scrolling. */
export const BOARD_SCREENS = [
  "game",
  "forbidden",
  "result",
  "loss",
  "today",
  "friends",
  "offer",
  "swap2",
  "two-fifths",
  "puzzle",
  "hint",
  "retry",
  "course",
  "set-puzzle",
];

export const analysed = (game: Game): Promise<void> =>
  expect(game.page.getByRole("progressbar", { name: "分析中" })).toHaveCount(0, { timeout: 45_000 });

async function keyMoment(game: Game, moves: string, name: RegExp): Promise<void> {
  await game.openWith({}, `./#/review/freestyle/${moves}`);
  await analysed(game);
  await game.press(game.radio("执黑"));
  await game.press(game.page.locator(".moments").getByRole("button", { name }));
  await game.page.evaluate(() => scrollTo(0, 0));
}

/** Every screen and dialog, each with the way to it. */
export const SCREENS: Record<string, (game: Game) => Promise<void>> = {
  lobby: (game) => game.open(),
  "lobby-saved": (game) =>
    game.openWith({
      current: savedGame(MIDDLE_GAME, against("normal")),
      "result/easy/win/1": "",
      "result/normal/loss/2": "",
    }),
  tally: async (game) => {
    await game.openWith({ "result/easy/win/1": "", "result/normal/loss/2": "" });
    await game.press(game.page.locator(".tally summary"));
    await expect(game.button("清空战绩")).toBeVisible();
  },
  game: async (game) => {
    await game.resume(MIDDLE_GAME, { ...against("normal"), used_ms: 83_000 });
    await game.page.keyboard.press("ArrowUp");
    await game.page.keyboard.press("ArrowDown");
    await game.page.locator(":focus").blur();
    await game.page.locator(".count").click();
  },
  hint: async (game) => {
    await game.resume(SHORT.slice(0, 28), against("normal"));
    await game.press("提示");
    await expect(game.button("下在哪里？")).toBeVisible();
  },
  forbidden: async (game) => {
    await game.resume(DOUBLE_THREE, {}, "renju");
    await game.press(game.point("h8"));
  },
  result: async (game) => {
    await game.resume(BLACK_WINS.slice(0, -2), against("easy"));
    await game.play("l8");
    await expect(game.text("第一次独立赢下")).toBeVisible();
  },
  loss: lose,
  progress: async (game) => {
    await game.openWith(improving(), "./#/progress");
    await expect(game.text("少了")).toBeVisible();
  },
  "no-progress": async (game) => {
    await game.open("./#/progress");
    await expect(game.text("对局还太少")).toHaveCount(2);
  },
  today: async (game) => {
    await game.open("./#/today");
    await expect(game.radio("简单")).toBeChecked();
  },
  friends: async (game) => {
    await game.openWith({ current: match(BLACK_WINS.slice(0, -2), LONG_NAMES, { score: [1, 1] }) }, "./#/game");
    await game.play("l8");
  },
  "lobby-score": async (game) => {
    await game.openWith({ current: match(BLACK_WINS, [{}, {}], { score: [2, 1] }) });
    await game.press(game.radio("双人对战"));
    await expect(game.text("玩家甲 2 : 1 玩家乙")).toBeVisible();
  },
  handicap: async (game) => {
    const fields = { start: "handicap-2", score: [1, 1] };
    await game.openWith({ current: match("setup.h8d4..w.a1o1a2o3a3o5a4o7", [{}, {}], fields) }, "./#/game");
    await game.play("a5");
    await game.press("调整让子");
    await expect(game.radio("玩家甲")).toBeChecked();
  },
  offer: async (game) => {
    const current = savedGame(BLACK_WINS.slice(0, -2), against("normal"));
    await game.openWith({ current, "result/normal/win/1": "", "result/normal/win/10": "" }, "./#/game");
    await game.play("l8");
  },
  swap2: (game) => game.openWith({ current: match("h8i9j6", [{}, {}], { start: "swap2" }) }, "./#/game"),
  "two-fifths": (game) =>
    game.openWith({ current: match("h8h9j10i9", FRIENDS, { start: "two-fifths white g7 g9" }, "renju") }, "./#/game"),
  more: async (game) => {
    await game.open();
    await game.chooseMore(["8", "让子"]);
  },
  openings: async (game) => {
    await game.open();
    await game.press(game.radio("双人对战"));
    await game.chooseMore(["指定开局"]);
    await game.press(game.page.getByRole("button", { name: "选开局" }));
    await game.press(game.page.getByRole("radio", { name: "疏星" }));
  },
  restart: async (game) => {
    await game.resume(MIDDLE_GAME);
    await game.press("重新开始");
  },
  settings: async (game) => {
    await game.open();
    await game.press("设置");
  },
  help: async (game) => {
    await game.open();
    await game.press("帮助");
    await expect(game.text("玩法概述")).toBeVisible();
  },
  terms: async (game) => {
    await game.open("./#/practice/four-three/1");
    await game.press("什么是四三？");
    await expect(game.text("玩法概述")).toBeAttached();
  },
  records: async (game) => {
    await game.openWith({ "game/1798000000000-1": savedGame(BLACK_WINS, against("easy")) }, "./#/records");
    await expect(game.button("删除")).toBeVisible();
  },
  studies: async (game) => {
    await game.openWith(storedGames(6));
    await openBook(game);
    await game.play("a1");
    await game.press(game.link("棋谱"));
    await expect(game.button("改名")).toBeVisible();
  },
  study: (game) => study(game, "h8i9i7g9j7g8"),
  threat: async (game) => {
    await study(game, "h8i9i7g9j7g8j9");
    await game.press("对方的威胁");
    await expect(game.button("收起")).toBeVisible({ timeout: 20_000 });
  },
  library: openBook,
  notes: async (game) => {
    await openBook(game);
    await game.play("g9");
    await game.page.getByRole("textbox", { name: "笔记" }).fill("最常见的防法，黑五要下在 H9。");
    await expect(game.text("已保存")).toBeVisible();
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  "tree-without-rule": async (game) => {
    await game.open("./#/records");
    await (await game.importField()).fill(BOOK.replace("RU[renju]", ""));
    await game.press("打开");
    await expect(game.text("暂按无禁手")).toBeVisible();
  },
  "delete-branch": async (game) => {
    await openBook(game);
    await game.press("删除 I7 及之后");
    await expect(game.dialog()).toContainText("共 18 手、5 处笔记或标记会被删除。");
  },
  "which-study": async (game) => {
    await game.open("./#/study/freestyle/setup.f8g8h8.g9h9.w.");
    await game.page.getByRole("textbox", { name: "名字" }).fill("第一题");
    await game.press(game.radio("摆子"));
    await game.press(game.radio("擦除"));
    await game.press(game.point("h8"));
    await expect(game.button("另起一份")).toBeVisible();
  },
  "share-study": async (game) => {
    await openBook(game);
    await game.press("分享");
    await expect(game.button("复制着法")).toBeVisible();
  },
  "set-up": async (game) => {
    await game.open("./#/study/freestyle/setup.f8g8h8i8j8.g9h9.w.");
    await game.press(game.radio("摆子"));
  },
  "all-openings": (game) => game.open("./#/openings"),
  trial: async (game) => {
    await game.open(`./#/review/freestyle/${MIDDLE_GAME}`);
    await analysed(game);
    await game.press(game.point("g9"));
    await expect(game.marked("candidate")).toHaveCount(3, { timeout: 20_000 });
  },
  "as-read": async (game) => {
    await game.open("./#/records");
    await (await game.importField()).fill(`昨晚和老王下的一盘\n${MIDDLE_GAME}\n后面就记不清了，有空再下`);
    await game.press("打开");
    await expect(game.text("请核对")).toBeVisible();
  },
  review: async (game) => {
    await game.resume(SHORT, against("normal"));
    await game.press("复盘");
    await expect(game.page.locator(".moments .key")).toHaveCount(3, { timeout: 45_000 });
  },
  lesson: (game) => keyMoment(game, SLID, /第 13 手/),
  line: async (game) => {
    await keyMoment(game, SHORT, /没防四三/);
    await game.press(game.radio("对方的下法"));
  },
  retry: async (game) => {
    await keyMoment(game, SHORT, /没防四三/);
    await game.press("再试一次");
    await game.press("提示");
    await expect(game.text("留意圈出的对方")).toBeVisible();
  },
  course: (game) => game.open("./#/learn/7"),
  "assumed-rule": async (game) => {
    await game.open("./#/records");
    await (await game.importField()).fill(BLACK_WINS);
    await game.press("打开");
    await game.press(game.radio("恰好五连"));
    await expect(game.text("暂按恰好五连")).toBeVisible();
    await analysed(game);
  },
  share: async (game) => {
    await game.open(`./#/review/freestyle/${BLACK_WINS}`);
    await game.press("分享");
    await expect(game.button("复制着法")).toBeVisible();
  },
  "play-on": async (game) => {
    await game.open("./#/review/freestyle/h8i9j7");
    await game.press("从这里再下");
    await expect(game.radio("白棋")).toBeChecked();
  },
  restored: async (game) => {
    await game.resume("h8i9");
    await game.press("设置");
    await game.page.getByLabel("恢复", { exact: true }).setInputFiles(fixture(2));
    await expect(game.text("已恢复")).toBeVisible();
  },
  practice: async (game) => {
    const entries = { "game/1798000000000-1": savedGame(SHORT, against("normal")), "learnt/five": "" };
    await game.openWith(entries, "./#/practice");
    await expect(game.button("练 5 题")).toBeVisible({ timeout: 45_000 });
    await game.press(game.page.getByRole("button", { name: "挡住活三的全部题目" }));
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  compose: async (game) => {
    await game.open(`./#/study/freestyle/${FOUR_THREE}`);
    await game.press("出题");
    await expect(game.text("电脑找到的正解")).toBeVisible();
  },
  "compose-by-variations": async (game) => {
    await openBook(game);
    await game.play("g9");
    await game.press("出题");
    await game.press("退一手");
    await game.menu("题型").selectOption("按我摆的变化判对错");
    await expect(game.text("勾上算对的下法")).toBeVisible();
  },
  composed: async (game) => {
    await SCREENS.compose(game);
    await game.press("存入题集");
    await expect(game.dialog()).toContainText("已保存");
  },
  pick: async (game) => {
    await game.open("./#/sets");
    await game.press("从题库选题");
    await game.press(game.page.locator(".picks button").nth(1));
  },
  set: async (game) => {
    await quickSet(game);
    await game.press(game.page.getByRole("button", { name: "第 2 题" }));
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  sets: async (game) => {
    await openProblems(game);
    await quickSet(game);
    await game.press(game.link("全部题集"));
    await expect(game.text("收到的题集")).toBeVisible();
  },
  "received-set": openProblems,
  "send-locally": async (game) => {
    await quickSet(game);
    await game.press("发送");
    await expect(game.text("本地地址")).toBeVisible();
  },
  send: async (game) => {
    await SCREENS["send-locally"](game);
    await game.press("对方能访问这个地址，仍要链接");
  },
  "set-puzzle": async (game) => {
    await openProblems(game);
    await game.press("做题");
    await expect(game.text("A 还是 B")).toBeVisible();
  },
  "set-card": async (game) => {
    await SCREENS["set-puzzle"](game);
    await game.play("j8");
    await game.press("下一题");
    await game.press("看成绩");
    await expect(game.text("一次做对").first()).toBeVisible();
  },
  handout: async (game) => {
    await game.open("./#/print/four-three/1-12");
    await game.press(game.checkbox("整份的二维码"));
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  "printed-record": (game) => game.open(`./#/print/game/freestyle/${SLID}`),
  "save-picture": async (game) => {
    await openBook(game);
    await game.press("分享");
    await game.press("保存图片");
    await game.press(game.radio("局部"));
  },
  "read-picture": async (game) => {
    await showPicture(game, await ownPicture(game, MIDDLE_GAME));
    await game.press(game.point("j10"));
    await expect(game.text("黑 8 子")).toBeVisible();
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  "picture-corners": async (game) => {
    await showPicture(game, await ownPicture(game, MIDDLE_GAME, ["黑白", "局部"]));
    await game.press("调整四角");
    await game.page.evaluate(() => scrollTo(0, 0));
  },
  "no-board": async (game) => {
    await game.open();
    await game.press("设置");
    await expect(game.button("备份")).toBeVisible();
    await showPicture(game, await game.dialog().screenshot());
    await expect(game.text("没有找到棋盘")).toBeVisible();
  },
  puzzle: async (game) => {
    await game.open("./#/practice/vcf-4-5/40");
    await game.press("提示");
    await expect(game.text("看看圈出的")).toBeVisible();
  },
};

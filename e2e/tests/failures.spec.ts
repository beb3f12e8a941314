import { against, expect, test } from "../support/game";

const WORKER = "**/assets/worker-*/worker.js";
const script = (body: string) => ({ contentType: "text/javascript", body });

test.use({ expectedErrors: /Failed to load resource|Failed to fetch|on purpose|unreachable/ });

test("a worker that crashes once is replaced unnoticed", async ({ game, page }) => {
  await page.route(
    WORKER,
    (route) => route.fulfill(script("onmessage = () => { postMessage(true); throw 'on purpose'; };")),
    { times: 1 },
  );
  await game.resume("h8", against("easy"));
  await game.expectStones(2);
  await expect(game.button("重试")).toHaveCount(0);
});

for (const [trouble, body, message] of [
  ["does not load", null, "没能加载"],
  ["keeps crashing", "onmessage = () => [true, null].map((it) => postMessage(it));", "出错了"],
  ["stalls", "onmessage = () => postMessage(true);", "没有响应"],
] as const) {
  test(`a worker that ${trouble} is reported, and a retry goes on with the game`, async ({ game, page }) => {
    await page.clock.install();
    await page.route(WORKER, (route) => (body ? route.fulfill(script(body)) : route.abort()));
    await game.resume("h8", against("easy"));
    await expect(async () => {
      await page.clock.runFor(1000);
      await expect(game.text(message)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });
    await game.expectStones(1);
    await expect(page.locator(".to-move")).toContainText("已暂停");
    await page.unroute(WORKER);
    await game.press("重试");
    await game.expectStones(2);
  });
}

test("a browser without WebAssembly is told so", async ({ game, page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto("./");
  await expect(game.text("不支持 WebAssembly")).toBeVisible();
});

test("a page that cannot load offers to try again", async ({ game, page }) => {
  await page.route("**/web-*/module.wasm", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(game.text("没能加载")).toBeVisible();
  await game.press("重新加载 Reload");
  await expect(game.button("开始对局")).toBeVisible();
});

test("a panic shows a plain message, and the game is there after a reload", async ({ game, page }) => {
  await game.resume("h8i9");
  await page.evaluate(() => {
    Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply(set, element, [name, value]) {
        if (name === "data-stone") throw new Error("on purpose");
        return set.call(element, name, value);
      },
    });
  });
  await game.press(game.point("c3"));
  await expect(page.getByRole("alert")).toContainText("页面出错了");
  await game.press("重新加载 Reload");
  await expect(game.link("继续上一局")).toBeVisible();
});

test("a part that fails to load says so, and a retry brings it", async ({ game, page }) => {
  await game.resume("h8i9");
  await page.route(/(split|chunk)_/, (route) => route.abort());
  await game.press("帮助");
  await expect(game.dialog()).toContainText("这一部分没能加载");
  await game.press("关闭");
  await game.play("j10");
  await game.open("./#/practice");
  await expect(game.text("这一部分没能加载")).toBeVisible();
  await page.unrouteAll();
  await game.press("重试");
  await expect(game.link("抓禁手")).toBeVisible();
});

test("a reader that fails to load says so, and a retry reads the record", async ({ game, page }) => {
  await page.route("**/reader-*/module.wasm", (route) => route.abort());
  await game.open("./#/records");
  await (await game.importField()).fill("h8 i9");
  await game.press("打开");
  await expect(game.text("读取程序没能运行")).toBeVisible();
  await page.unrouteAll();
  await game.press("重试");
  await game.expectStones(2);
});

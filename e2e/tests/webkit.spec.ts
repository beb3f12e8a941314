// WebKitGTK's MiniBrowser, over WebDriver. It shares Safari's layout and JavaScript engine, but not its shell.
import { spawn } from "node:child_process";
import { expect, test } from "../support/game";
import { onPath, PORT } from "../support/programs";

const DRIVER = `http://127.0.0.1:${PORT + 1}`;

async function command<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(DRIVER + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

test("a game against the computer in WebKit", async ({ baseURL }, info) => {
  const [driver, display] = [onPath("WebKitWebDriver"), onPath("xvfb-run")];
  test.skip(!(driver && display) && !process.env.CI, "WebKitWebDriver or Xvfb is not installed");
  test.slow();
  const home = info.outputPath("home");
  // In a group of its own, so that one signal ends the display, the driver and the browser.
  const programs = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", "WebKitWebDriver", `--port=${PORT + 1}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, no_proxy: "127.0.0.1" },
  });
  try {
    await expect(() => command("GET", "/status")).toPass();
    const { sessionId } = await command<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    const post = <T>(path: string, body: object = {}) => command<T>("POST", `/session/${sessionId}${path}`, body);
    const run = <T>(script: string) => post<T>("/execute/sync", { script: `return ${script}`, args: [] });
    const find = (value: string) => post<object>("/element", { using: "css selector", value });
    const click = async (selector: string) => post(`/element/${Object.values(await find(selector))[0]}/click`);
    await post("/timeouts", { implicit: 30_000 });

    await post("/url", { url: baseURL });
    await click(".start button");
    await find(".board");
    const [width, height] = await run<number[]>(
      "['offsetWidth', 'offsetHeight'].map((it) => document.querySelector('.board')[it])",
    );
    expect([width, width > 400]).toEqual([height, true]);
    for (;;) {
      await find(".result, .holds-black");
      if (await run("!!document.querySelector('.result')")) break;
      const point = await run("document.querySelector('[data-point]:not([data-stone])').dataset.point");
      await click(`[data-point=${point}]`);
      await click(".panel .primary");
      await find(`[data-point=${point}][data-stone]`);
    }
    await click(".panel .button:nth-child(2)");
    await find(".flagged");
    await post("/url", { url: `${baseURL}?again#/game` });
    await expect.poll(() => run("document.querySelector('main').textContent")).toContain("胜 0 · 负 1");
    await command("DELETE", `/session/${sessionId}`);
  } finally {
    process.kill(-Number(programs.pid), "SIGTERM");
  }
});

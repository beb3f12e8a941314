// Starts the page, and says so plainly if it cannot start or go on.

import init, { start } from "./bindings.js";
import { keepOffline, takeWaitingRelease } from "./updates.js";

// These are needed when the Rust side, which holds all other text, is not running.
const NO_WASM = [
  "这个浏览器不支持 WebAssembly，或者版本太旧。请换用较新的浏览器（Safari 需要 16.4 以上）。",
  "This browser lacks WebAssembly or is too old. Please use a newer one (Safari 16.4 or later).",
];
const NOT_LOADED = ["五子棋没能加载，请检查网络后重试。", "The game could not be loaded. Check your connection."];
const CRASHED = [
  "抱歉，页面出错了。棋局每一手都已保存。",
  "Sorry, the page has failed. Your game was saved at every move.",
];

/**
 * @param {string} tag
 * @param {string} text
 * @param {string} className
 */
function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {string[]} message
 * @param {unknown} cause
 */
function fail(message, cause) {
  const box = element("main", "", "failure");
  const reload = element("button", "重新加载 Reload", "button primary");
  reload.addEventListener("click", () => {
    // The screen that failed might fail again.
    history.replaceState(null, "", message === CRASHED ? "#/" : location.hash);
    location.reload();
  });
  const words = element("div", "", "stack");
  words.setAttribute("role", "alert");
  words.append(...message.map((line) => element("p", line)), element("p", String(cause ?? ""), "note"));
  box.append(element("h1", "五子棋"), words, reload);
  document.body.replaceChildren(box);
}

/**
 * Chromium starts its audio process when sound is first needed, and the first AudioContext, made
 * in a tap, would wait for it. Asking for an output starts it in the background and plays nothing.
 */
function prepareSound() {
  const speaker = document.createElement("audio");
  speaker.setSinkId?.("default").catch(() => {});
}

/**
 * Adds the styles of the later parts, unless they are there.
 * @returns {Promise<boolean>} Whether they could be loaded.
 */
function addLaterStyles() {
  const href = new URL("./later.css", import.meta.url).href;
  if (Array.from(document.styleSheets).some((sheet) => sheet.href === href)) return Promise.resolve(true);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      resolve(false);
    };
  });
}

/** So that a chosen theme is there while the rest loads. */
function applyTheme() {
  try {
    document.documentElement.className = localStorage.getItem("gomoku.v3.theme") ?? "";
  } catch {
    // Storage is blocked, so none was chosen.
  }
}

async function boot() {
  applyTheme();
  if (typeof WebAssembly !== "object") return fail(NO_WASM, "");
  try {
    await Promise.all([init({ module_or_path: new URL("./module.wasm", import.meta.url) }), takeWaitingRelease()]);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? NO_WASM : NOT_LOADED, error);
  }
  // A panic ends in a trap, which arrives here too; the panic's own message came first.
  let crashed = false;
  /** @param {unknown} cause */
  const crash = (cause) => {
    if (!crashed) fail(CRASHED, cause);
    crashed = true;
  };
  /** @param {unknown} error */
  const crashOnTrap = (error) => error instanceof WebAssembly.RuntimeError && crash(error);
  addEventListener("error", (event) => crashOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));
  const computer = new URL("../worker/worker.js", import.meta.url);
  const reader = new URL("../reader/worker.js", import.meta.url);
  start(document.querySelector("main") ?? document.body, computer.href, reader.href, addLaterStyles, crash);
  prepareSound();
  keepOffline();
}

boot();

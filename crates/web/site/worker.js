// The computer's thread. It says `true` when it is ready, and `null` when it has failed.

import init, { answer } from "./worker_bindings.js";

const ready = init({ module_or_path: new URL("./worker_bg.wasm", import.meta.url) });
ready.then(
  () => postMessage(true),
  () => postMessage(null),
);

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ event) => {
  try {
    await ready;
    postMessage(answer(event.data));
  } catch {
    postMessage(null);
  }
});

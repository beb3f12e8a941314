// A worker's thread: the computer's, or the reader's. It says `true` as it begins on a request, then
// the replies' bytes, and `null` if it has failed.

import init, { answer } from "./bindings.js";

const ready = init({ module_or_path: new URL("./module.wasm", import.meta.url) });
ready.catch(() => postMessage(null));

addEventListener("message", async (/** @type {MessageEvent<Uint8Array>} */ event) => {
  try {
    await ready;
    postMessage(true);
    if (!(await answer(event.data, (reply) => postMessage(reply, [reply.buffer])))) postMessage(null);
  } catch {
    postMessage(null);
  }
});

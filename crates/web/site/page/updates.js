// The page's side of the service worker, which is missing over plain http.

/** How long the start waits for a new release to take over. */
const PATIENCE_MS = 1000;
/** The first game's own downloads come first. */
const DELAY_MS = 1000;

/**
 * Switches to a release that was downloaded during an earlier visit. That happens only here,
 * before anything is on screen, and not when the page opens on a game.
 * @returns {Promise<void>}
 */
export async function takeWaitingRelease() {
  if (/^#\/(practice\/)?game/.test(location.hash)) return;
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    await new Promise((resolve) => {
      navigator.serviceWorker.onmessage = resolve;
      setTimeout(resolve, PATIENCE_MS);
      waiting.postMessage("take over");
    });
  } catch {
    // No service workers here, so there is nothing to switch to.
  }
}

export function keepOffline() {
  setTimeout(async () => {
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      registration.active?.postMessage("refill");
    } catch {
      // The game works without it, only not offline.
    }
  }, DELAY_MS);
}

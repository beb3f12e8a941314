import { existsSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");
const built = (name: string): string =>
  path.join(process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target"), process.env.GOMOKU_PROFILE ?? "debug", name);
export const GOMOKU = built("gomoku");
export const LAB = built("lab");
export const fixture = (version: number | string): string =>
  `${ROOT}/crates/app/tests/fixtures/backup-v${version}.json`;
export const PORT = Number(process.env.GOMOKU_TEST_PORT ?? 8516);

/** Names that the browser resolves to this machine, to test what depends on the address. */
export const PUBLIC_HOST = "gomoku.example";
export const HOME_HOST = "laptop.local";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/**
 * The system's Chromium if there is one, else Playwright's. Its shell opens a page in half the time, but has
 * no windows, profiles or installing, for which a test asks for the `whole` browser.
 */
export function chromiumOptions(whole = false): { executablePath: string | undefined; args: string[] } {
  const hosts = `MAP ${PUBLIC_HOST} 127.0.0.1,MAP ${HOME_HOST} 127.0.0.1`;
  return {
    executablePath: onPath(
      ...(whole ? [] : ["chromium-headless-shell"]),
      "chromium",
      "chromium-browser",
      "google-chrome",
    ),
    args: [`--host-resolver-rules=${hosts}`, "--no-proxy-server", "--disable-quic", "--disable-gpu"],
  };
}

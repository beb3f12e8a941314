import { defineConfig } from "@playwright/test";
import { chromiumOptions, GOMOKU, PORT } from "./support/programs";

export default defineConfig({
  testDir: ".",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: chromiumOptions(),
    viewport: { width: 1280, height: 720 },
    // Only the offline tests want it; elsewhere it would hide requests from `route`.
    serviceWorkers: "block",
  },
  webServer: { command: `"${GOMOKU}" serve --no-open --port ${PORT}`, port: PORT },
  projects: [
    { name: "tests", testMatch: "tests/*.spec.ts" },
    { name: "data", testMatch: "data/*.spec.ts" },
    { name: "benchmarks", testMatch: "benchmarks/*.spec.ts", use: { launchOptions: chromiumOptions(true) } },
    { name: "screenshots", testMatch: "screenshots.spec.ts" },
  ],
});

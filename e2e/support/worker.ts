import type { Page } from "@playwright/test";

export interface Benchmark {
  moves: string;
  nodes: number;
  /** From creating the worker to its first finished search. */
  readyMs: number;
  searchMs: number;
}

/** Runs `Question::Benchmark` in a new copy of the page's worker. Messages are in postcard's format. */
export async function benchmarkInWorker(page: Page, depth: number): Promise<Benchmark> {
  const url = (page.workers()[0] ?? (await page.waitForEvent("worker"))).url();
  return page.evaluate(
    async ([url, depth]) => {
      const BENCHMARK = 5;
      // A reply starts with its id and whether it is the last.
      const HEAD = 2;
      const created = performance.now();
      const worker = new Worker(url, { type: "module" });
      const ask = (depth: number) =>
        new Promise<Uint8Array>((resolve) => {
          worker.onmessage = (event) => event.data !== true && resolve(event.data.slice(HEAD));
          worker.postMessage(Uint8Array.of(1, BENCHMARK, 2 * depth));
        });
      await ask(1);
      const ready = performance.now();
      const answer = await ask(depth);
      const searchMs = performance.now() - ready;
      worker.terminate();
      const end = 2 + answer[1];
      const nodes = answer.slice(end).reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
      return { moves: new TextDecoder().decode(answer.slice(2, end)), nodes, readyMs: ready - created, searchMs };
    },
    [url, depth] as const,
  );
}

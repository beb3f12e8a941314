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
    [await workerAddress(page), depth] as const,
  );
}

export interface Round {
  lines: number;
  /** Since the question was put. */
  ms: number;
}

/** Asks a new worker for three lines in each freestyle position in turn, and gives every round's reply. */
export async function analyseInWorker(page: Page, positions: string[], nodes: number): Promise<Round[][]> {
  return page.evaluate(
    async ([url, positions, nodes]) => {
      const [ANALYSE, FREESTYLE, LINES] = [7, 0, 3];
      const varint = (n: number): number[] => (n < 128 ? [n] : [128 + (n % 128), ...varint(Math.floor(n / 128))]);
      const worker = new Worker(url, { type: "module" });
      const ask = (moves: string) =>
        new Promise<Round[]>((resolve) => {
          const [asked, rounds] = [performance.now(), [] as Round[]];
          worker.onmessage = ({ data }) => {
            if (data === true) return;
            const [, isLast, , lines] = data;
            rounds.push({ lines, ms: performance.now() - asked });
            if (isLast) resolve(rounds);
          };
          const game = [FREESTYLE, ...varint(moves.length), ...new TextEncoder().encode(moves)];
          worker.postMessage(Uint8Array.of(1, ANALYSE, ...game, LINES, ...varint(nodes)));
        });
      const answers: Round[][] = [];
      for (const moves of positions) answers.push(await ask(moves));
      worker.terminate();
      return answers;
    },
    [await workerAddress(page), positions, nodes] as const,
  );
}

async function workerAddress(page: Page): Promise<string> {
  return (page.workers()[0] ?? (await page.waitForEvent("worker"))).url();
}

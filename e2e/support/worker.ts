// Puts questions to a new copy of the page's worker. `lab message` converts them and their replies.

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { LAB } from "./programs";

export interface Benchmark {
  moves: string;
  nodes: number;
  /** From creating the worker to its first finished search. */
  readyMs: number;
  searchMs: number;
}

/** Runs the search benchmark. */
export async function benchmarkInWorker(page: Page, depth: number): Promise<Benchmark> {
  type Answer = { Benchmark: { moves: string; nodes: number } };
  const [[ready], [searched]] = await askNewWorker<Answer>(page, [{ Benchmark: 1 }, { Benchmark: depth }]);
  return { ...searched.answer.Benchmark, readyMs: ready.ms, searchMs: searched.ms };
}

export interface Round {
  lines: number;
  /** Since the question was asked. */
  ms: number;
}

/** Asks for three lines in each freestyle position in turn, and gives every round's reply. */
export async function analyseInWorker(page: Page, positions: string[], nodes: number): Promise<Round[][]> {
  const questions = positions.map((moves) => ({ Analyse: { game: { rule: "freestyle", moves }, lines: 3, nodes } }));
  const replies = await askNewWorker<{ Analysis: { lines: unknown[] } }>(page, questions);
  return replies.map((rounds) => rounds.map(({ answer, ms }) => ({ lines: answer.Analysis.lines.length, ms })));
}

interface TimedReply<Answer> {
  answer: Answer;
  ms: number;
}

/** Asks each question in turn, and gives all its replies. The first one's times include starting the worker. */
async function askNewWorker<Answer>(page: Page, questions: object[]): Promise<TimedReply<Answer>[][]> {
  const address = (page.workers()[0] ?? (await page.waitForEvent("worker"))).url();
  const connection = await page.evaluateHandle(connect, address);
  const replies: TimedReply<Answer>[][] = [];
  for (const [id, question] of questions.entries()) {
    await connection.evaluate((it, bytes) => it.send(bytes), encode({ id, question }));
    replies.push([]);
    for (let isLast = false; !isLast; ) {
      const { bytes, ms } = await connection.evaluate((it) => it.receive());
      if (!bytes) throw new Error(`the worker failed on ${JSON.stringify(question)}`);
      const reply = convert<{ is_last: boolean; answer: Answer }>("decode", bytes);
      replies[id].push({ answer: reply.answer, ms });
      isLast = reply.is_last;
    }
  }
  await connection.evaluate((it) => it.close());
  return replies;
}

export const encode = (request: object): number[] => convert("encode", request);

function convert<Output>(direction: "encode" | "decode", message: object): Output {
  return JSON.parse(execFileSync(LAB, ["message", direction, JSON.stringify(message)], { encoding: "utf8" }));
}

/** Runs in the page. Replies are timed as they arrive, so the times do not include converting them. */
function connect(address: string) {
  const received: { bytes: number[] | null; ms: number }[] = [];
  let worker: Worker | undefined;
  let wake = () => {};
  return {
    send(bytes: number[]) {
      const asked = performance.now();
      worker ??= new Worker(address, { type: "module" });
      worker.onmessage = ({ data }) => {
        // The worker says `true` when it begins, and `null` if it fails.
        if (data === true) return;
        received.push({ ms: performance.now() - asked, bytes: data && Array.from(data) });
        wake();
      };
      worker.postMessage(Uint8Array.from(bytes));
    },
    async receive() {
      if (received.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      return received.splice(0, 1)[0];
    },
    close: () => worker?.terminate(),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Contender } from "./contenders.ts";
import type { Fixture, Program } from "./fixture.ts";

const BATCH_TIMEOUT_MS = 300_000;
const SUBMIT_BATCH_SIZE = 100;

/** A contender with its workers running. */
export interface Deployment {
  contender: Contender;
  workers: Program[];
}

let accountCount = 0;
export const createNextPrompt = () =>
  `Find the open deals of account ${++accountCount}, and bring its record up to date.`;

const filterLog = (log: string) => log.replace(/^.*"Run succeeded".*\n/gm, "").slice(-3000);

/** Polls `condition`. Throws on a timeout, when a worker exits, or when a mock reports an error. */
export async function waitForCondition(
  fixture: Fixture,
  { contender, workers }: Deployment,
  condition: () => Promise<boolean>,
): Promise<void> {
  const deadline = Date.now() + BATCH_TIMEOUT_MS;
  while (!(await condition())) {
    const [mockError] = (await fixture.callMocks("getStats")).errors;
    const problem =
      mockError ??
      (workers.some(({ hasExited }) => hasExited())
        ? "A worker exited."
        : Date.now() > deadline && `Timed out after ${BATCH_TIMEOUT_MS} ms.`);
    if (problem)
      throw new Error(`${contender.name}: ${problem}\n${workers.map(({ readLog }) => filterLog(readLog()))}`);
    await sleep(20);
  }
}

export async function submitMany({ submit }: Contender, runCount: number): Promise<void> {
  for (let remainingCount = runCount; remainingCount > 0; remainingCount -= SUBMIT_BATCH_SIZE) {
    await Promise.all(
      Array.from({ length: Math.min(remainingCount, SUBMIT_BATCH_SIZE) }, () => submit(createNextPrompt())),
    );
  }
}

/**
 * Calls `submit` to create `runCount` runs, waits for them to end, and checks that each made every call exactly once.
 */
export async function runBatch(
  fixture: Fixture,
  deployment: Deployment,
  runCount: number,
  submit = (): Promise<unknown> => submitMany(deployment.contender, runCount),
) {
  const { contender } = deployment;
  const initialSucceededCount = await contender.countSucceeded();
  await fixture.callMocks("reset");
  await submit();
  await waitForCondition(
    fixture,
    deployment,
    async () => (await contender.countSucceeded()) >= initialSucceededCount + runCount,
  );

  const stats = await fixture.callMocks("getStats");
  const { modelCalls, transport } = fixture.workload;
  // A stdio server's calls are not counted here. The mock model verifies them by the receipts in their results.
  const toolCalls = transport === "stdio" ? 0 : runCount * (modelCalls - 1);
  const expected = { completedRuns: runCount, modelCalls: runCount * modelCalls, toolCalls };
  for (const name of ["completedRuns", "modelCalls", "toolCalls"] as const) {
    if (stats[name] === expected[name]) continue;
    throw new Error(
      `${contender.name}: ${name} is ${stats[name]}, expected ${expected[name]}. ${stats.errors[0] ?? ""}`,
    );
  }
  return stats;
}

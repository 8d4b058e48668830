import fc from "fast-check";
import { ProcessLimiter } from "../src/pool/process-limiter.ts";

const neverAbortedSignal = new AbortController().signal;

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A mock shared child process. It keeps its slot after use, until it is evicted. */
function createSharedProcess(limiter, runningProcesses) {
  let currentProcess;
  return async (simulateCall) => {
    if (!currentProcess || currentProcess.isDraining) {
      const newProcess = { isDraining: false, activeCallCount: 0, idleMs: 0 };
      newProcess.slotPromise = limiter
        .acquireSlot(newProcess, new AbortController().signal)
        .then((release) => runningProcesses.add(newProcess) && release);
      newProcess.closeWhenIdle = async () => {
        newProcess.isDraining = true;
        const release = await newProcess.slotPromise;
        if (newProcess.activeCallCount === 0 && runningProcesses.delete(newProcess)) release();
      };
      currentProcess = newProcess;
    }
    const usedProcess = currentProcess;
    usedProcess.activeCallCount++;
    await usedProcess.slotPromise;
    await simulateCall();
    usedProcess.activeCallCount--;
    if (usedProcess.isDraining) await usedProcess.closeWhenIdle();
  };
}

test("any set of runs finishes, and only a larger reservation exceeds maxProcesses", async () => {
  const step = fc.record({ server: fc.constantFrom("dedicated", "dedicated", 0, 1), durationMs: fc.nat(20) });
  const plans = fc.array(fc.array(step, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 5 }), plans, async (maxProcesses, runs) => {
    const limiter = new ProcessLimiter(maxProcesses);
    const runningProcesses = new Set();
    const sharedProcesses = [
      createSharedProcess(limiter, runningProcesses),
      createSharedProcess(limiter, runningProcesses),
    ];
    let [finishedCount, maxRunningCount, largestReservation] = [0, 0, 0];
    const runPromises = runs.map(async (steps) => {
      const dedicatedCount = steps.filter(({ server }) => server === "dedicated").length;
      const reservation = { maxCount: dedicatedCount + (dedicatedCount < steps.length ? 1 : 0), heldCount: 0 };
      largestReservation = Math.max(largestReservation, reservation.maxCount);
      const releases = [];
      for (const { server, durationMs } of steps) {
        const simulateCall = () => {
          maxRunningCount = Math.max(maxRunningCount, runningProcesses.size);
          return new Promise((resolve) => setTimeout(resolve, durationMs));
        };
        if (server !== "dedicated") await sharedProcesses[server](simulateCall);
        else {
          releases.push(await limiter.acquireSlot(reservation, neverAbortedSignal));
          runningProcesses.add(releases.at(-1));
          await simulateCall();
        }
      }
      for (const release of releases) runningProcesses.delete(release) && release();
      finishedCount++;
    });
    await jest.advanceTimersByTimeAsync(20_000);
    expect(finishedCount).toBe(runPromises.length);
    expect(maxRunningCount).toBeLessThanOrEqual(Math.max(maxProcesses, largestReservation));
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("a run that needs several slots is not overtaken by later ones that need one", async () => {
  const limiter = new ProcessLimiter(2);
  const grantOrder = [];
  const release = await limiter.acquireSlot({ maxCount: 1, heldCount: 0 }, neverAbortedSignal);
  const pendingSlots = [2, 1].map((maxCount) =>
    limiter.acquireSlot({ maxCount, heldCount: 0 }, neverAbortedSignal).then(() => grantOrder.push(maxCount)),
  );
  await jest.advanceTimersByTimeAsync(1000);
  expect(grantOrder).toEqual([]);

  release();
  await Promise.all(pendingSlots);
  expect(grantOrder).toEqual([2, 1]);
});

import { once } from "node:events";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { KeyedSemaphore } from "@errand/protocol";
import type { SchemaSource, SchemaTask } from "./schema-task.ts";
import type { ValidationResult } from "./validator.ts";

/** `.ts` in the source, and `.js` in the bundle. */
const THREAD_URL = new URL(`./schema-thread${extname(import.meta.url)}`, import.meta.url);
const MAX_THREADS = 2;
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 256, stackSizeMb: 1 };
/** Wall-clock time, including the thread's startup. The thread enforces the much shorter CPU timeouts itself. */
const RESPONSE_TIMEOUT_MS = 20_000;
const IDLE_TIMEOUT_MS = 30_000;

/** A key has at most one task running or waiting for a thread, so keys alternate and none occupies every thread. */
const tasksByKey = new KeyedSemaphore(1);
const threadSlots = new KeyedSemaphore(MAX_THREADS);
const idleThreads: { thread: Worker; idleTimer: NodeJS.Timeout }[] = [];

/** Executes `task` in a worker thread. The result is `timed_out` if `signal` aborts before the task starts. */
export function executeInThread(
  { text, formats }: SchemaSource,
  task: SchemaTask,
  { apiKeyId, signal }: { apiKeyId: string; signal?: AbortSignal },
): Promise<ValidationResult> {
  return tasksByKey.runTask(apiKeyId, async () => {
    if (signal?.aborted) return { type: "timed_out" };
    return threadSlots.runTask("", () => sendMessage(JSON.stringify({ source: { text, formats }, task })));
  });
}

async function sendMessage(message: string): Promise<ValidationResult> {
  const thread = acquireThread();
  try {
    thread.postMessage(message);
    const [result] = await once(thread, "message", { signal: AbortSignal.timeout(RESPONSE_TIMEOUT_MS) });
    releaseThread(thread);
    return result;
  } catch (error) {
    await thread.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ERR_WORKER_OUT_OF_MEMORY" || code === "ABORT_ERR") return { type: "timed_out" };
    throw error;
  }
}

function acquireThread(): Worker {
  const idle = idleThreads.pop();
  clearTimeout(idle?.idleTimer);
  idle?.thread.ref();
  if (idle) return idle.thread;
  const thread = new Worker(THREAD_URL, { resourceLimits: RESOURCE_LIMITS, execArgv: [], env: {} });
  // Without a listener, an error in an idle thread would be an uncaught exception.
  return thread.on("error", () => discardThread(thread));
}

function releaseThread(thread: Worker): void {
  thread.unref();
  idleThreads.push({ thread, idleTimer: setTimeout(discardThread, IDLE_TIMEOUT_MS, thread).unref() });
}

function discardThread(thread: Worker): void {
  const index = idleThreads.findIndex((idle) => idle.thread === thread);
  if (index >= 0) idleThreads.splice(index, 1);
  void thread.terminate();
}

import { type Context, createContext, Script } from "node:vm";

export const TIMED_OUT = Symbol("timed out");

const MAX_ATTEMPTS = 4;

const script = new Script("callback()");
let context: Context | undefined;

/**
 * Runs the synchronous `callback` and terminates it after about `timeoutMs` of CPU time. A script timeout is Node's
 * only way to interrupt a regular expression or a recursion. The context is not used as a sandbox.
 */
export function runWithCpuTimeout<T>(timeoutMs: number, callback: () => T): T | typeof TIMED_OUT {
  context ??= createContext();
  context.callback = callback;
  const initialCpuUsage = process.threadCpuUsage();
  try {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      try {
        return script.runInContext(context, { timeout: timeoutMs });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      }
      // The script timeout measures wall-clock time, so retry if the process was starved of CPU or suspended.
      const { user, system } = process.threadCpuUsage(initialCpuUsage);
      if ((user + system) / 1000 >= timeoutMs / 2) break;
    }
    return TIMED_OUT;
  } finally {
    context.callback = undefined;
  }
}

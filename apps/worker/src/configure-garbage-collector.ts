import { setFlagsFromString } from "node:v8";

/**
 * Limits the heap to 2.5 times its live size; on a machine with much memory, V8's default is 4 times. A
 * `--heap-growing-percent` in `execArgv` takes precedence.
 */
export function configureGarbageCollector(execArgv: readonly string[] = process.execArgv): void {
  const isOverridden = execArgv.some((argument) => /^--heap[-_]growing[-_]percent\b/.test(argument));
  if (!isOverridden) setFlagsFromString("--heap-growing-percent=150");
}

/** Orchestrators commonly send SIGKILL 10 s after SIGTERM. */
const SHUTDOWN_TIMEOUT_MS = 9_000;

export interface ShutdownScope {
  /** Aborted by SIGTERM, SIGINT or SIGHUP, or by `stop`. */
  signal: AbortSignal;
  stopRequested: Promise<void>;
  stop(): void;
  /** Allows shutdown to take `timeoutMs` longer. */
  extendTimeout(timeoutMs: number): void;
  /** Registers `cleanup` to run when the command ends, in reverse order of registration. */
  defer(cleanup: () => unknown): void;
}

/** Runs `command`, then its cleanups, whether it returns or throws. Shutdown is limited to `SHUTDOWN_TIMEOUT_MS`. */
export async function withShutdownScope(command: (scope: ShutdownScope) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  let shutdownTimeoutMs = SHUTDOWN_TIMEOUT_MS;
  const extendTimeout = (timeoutMs: number) => {
    shutdownTimeoutMs += timeoutMs;
  };
  const stop = () => controller.abort();
  const { promise: stopRequested, resolve } = Promise.withResolvers<void>();
  signal.addEventListener("abort", () => {
    resolve();
    setTimeout(forceExit, shutdownTimeoutMs, shutdownTimeoutMs);
  });
  // A second signal does not force an exit: npm and terminals often deliver one Ctrl-C twice.
  for (const signalName of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signalName, stop);

  await using cleanups = new AsyncDisposableStack();
  try {
    await command({
      signal,
      stopRequested,
      stop,
      extendTimeout,
      defer: (cleanup) => cleanups.defer(() => runCleanup(cleanup)),
    });
  } finally {
    stop();
  }
}

/** Logs a failure instead of throwing it, so that it changes neither the command's error nor its exit code. */
async function runCleanup(cleanup: () => unknown): Promise<void> {
  try {
    await cleanup();
  } catch (error) {
    console.error(`Cleanup failed during shutdown: ${(error as Error).message}`);
  }
}

function forceExit(timeoutMs: number): never {
  console.error(`Shutdown timed out after ${timeoutMs} ms. Interrupted runs resume from their journals.`);
  process.exit(1);
}

import { escapeControlCharacters } from "@errand/protocol";
import { type Logger, pino } from "pino";
import { getEnvVariable } from "../config/environment.ts";

const loadPrettyLogStream = async (stream: NodeJS.WriteStream) =>
  (await import("../terminal/pretty-log.ts")).createPrettyLogStream(stream);

/** Creates a service's logger: pretty-printed on a terminal, and JSON lines otherwise. */
export async function createServiceLogger(): Promise<Logger> {
  const destination = process.stdout.isTTY ? await loadPrettyLogStream(process.stdout) : undefined;
  return pino(
    {
      level: getEnvVariable("ERRAND_LOG_LEVEL") ?? "info",
      timestamp: pino.stdTimeFunctions.isoTime,
      // JSON leaves C1 controls, line separators and bidirectional overrides unescaped.
      hooks: { streamWrite: escapeControlCharacters },
    },
    destination,
  );
}

/** Creates the logger of a temporary stack. It defaults to `error`, since the command prints the run's progress. */
export async function createBackgroundLogger(): Promise<Logger> {
  return pino({ level: getEnvVariable("ERRAND_LOG_LEVEL") ?? "error" }, await loadPrettyLogStream(process.stderr));
}

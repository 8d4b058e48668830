/**
 * Workloads that the standard benchmark omits. It has no targets, and fails only if work is lost.
 * Usage: npm run bench:wide -- [PART ...] [--rounds N] [--only NAMES] [--profile FILE]
 */
import { selectParts } from "./options.ts";
import { printMachine } from "./report.ts";
import { benchmarkApiRates } from "./wide/api-rates.ts";
import { benchmarkCli } from "./wide/cli.ts";
import { benchmarkIdleWorker } from "./wide/idle.ts";
import { benchmarkOpenRequests } from "./wide/open-requests.ts";
import { benchmarkTwoWorkers } from "./wide/two-workers.ts";
import { benchmarkWebhooks } from "./wide/webhooks.ts";
import { benchmarkFsync, benchmarkSizes, benchmarkSteps, benchmarkTransports } from "./wide/workloads.ts";

const parts = selectParts({
  transports: benchmarkTransports,
  sizes: benchmarkSizes,
  steps: benchmarkSteps,
  fsync: benchmarkFsync,
  api: benchmarkApiRates,
  open: benchmarkOpenRequests,
  webhooks: benchmarkWebhooks,
  cli: benchmarkCli,
  idle: benchmarkIdleWorker,
  workers: benchmarkTwoWorkers,
});
printMachine();
for (const part of parts) await part();

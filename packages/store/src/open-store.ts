import type { Config } from "@errand/protocol";
import { getAccessChannel } from "./accounts/database.ts";
import type { Db } from "./db.ts";
import { readModelTotals } from "./ledger/read-model-totals.ts";
import { readSpend } from "./ledger/read-spend.ts";
import { readUsage } from "./ledger/read-usage.ts";
import { type MigrationOptions, runMigrations } from "./migrations/run-migrations.ts";
import { consume } from "./queue/consume.ts";
import { answerInspection, inspectConnection } from "./queue/inspect-connection.ts";
import { readStatus } from "./queue/read-status.ts";
import { registerApiConfig } from "./queue/register-api-config.ts";
import { runMaintenance } from "./queue/run-maintenance.ts";
import { type ChannelListener, openChannels } from "./redis/channels.ts";
import { checkRedis } from "./redis/check-redis.ts";
import { connectTo } from "./redis/connect.ts";
import { mapRedisErrors } from "./redis/errors.ts";
import { deduplicateErrors, trackTimeSinceReconnect } from "./redis/outages.ts";
import { retryWhileUnavailable } from "./redis/retry-while-unavailable.ts";
import { cancelRevokedRuns } from "./runs/cancel-revoked-runs.ts";
import { cancelRun, isCancelRequested } from "./runs/cancel-run.ts";
import { claimRun } from "./runs/claim-run.ts";
import { createRun } from "./runs/create-run.ts";
import { decideApproval } from "./runs/decide-approval.ts";
import { dropSessions } from "./runs/drop-sessions.ts";
import { failRun } from "./runs/fail-run.ts";
import { findIdempotentRun } from "./runs/idempotency.ts";
import { listRuns } from "./runs/list-runs.ts";
import { readEvents } from "./runs/read-events.ts";
import { readRetryGroup } from "./runs/read-retry-group.ts";
import { readRun } from "./runs/read-run.ts";
import { watchRun } from "./runs/watch-run.ts";
import { readDelivery } from "./webhooks/read-delivery.ts";
import { recordAttempt } from "./webhooks/record-attempt.ts";
import { redeliverWebhook } from "./webhooks/redeliver-webhook.ts";

export interface StoreOptions {
  url: string;
  /** Must hold a {hash tag} to work on a cluster. */
  prefix?: string;
  retention: Config["retention"];
  /** Allows data of an older format to be migrated. */
  migration?: MigrationOptions;
  /** Receives background errors, such as a dropped connection. */
  onError?(error: Error): void;
}

export type Store = Awaited<ReturnType<typeof openStore>>;

export async function openStore({ url, retention, ...options }: StoreOptions) {
  const onError = deduplicateErrors(options.onError ?? (() => {}));
  const prefix = `${(options.prefix ?? "{errand}").replace(/:$/, "")}:`;
  const { redis, connector } = await connectTo(url, onError);
  const subscriber = await connector.createFailFastConnection();
  const closeController = new AbortController();
  const channels = openChannels(subscriber, prefix);
  const msSinceOutage = trackTimeSinceReconnect(redis);
  const db: Db = {
    redis,
    connector,
    prefix,
    retention,
    channels,
    closed: closeController.signal,
    msSinceOutage,
    onError,
  };

  async function close(): Promise<void> {
    closeController.abort();
    subscriber.disconnect();
    redis.disconnect();
  }
  let warnings: string[];
  try {
    warnings = await checkRedis(db);
    await runMigrations(db, options.migration);
  } catch (error) {
    await close();
    throw error;
  }

  const bindDb =
    <Args extends unknown[], Result>(operation: (db: Db, ...args: Args) => Result) =>
    (...args: Args) =>
      operation(db, ...args);

  return {
    /** For this package's own files. Pass each command through `mapRedisErrors`. */
    redis,
    prefix,
    /** Redis settings that an operator should change. */
    warnings,
    createRun: bindDb(createRun),
    findIdempotentRun: bindDb(findIdempotentRun),
    readRun: bindDb(readRun),
    readRetryGroup: bindDb(readRetryGroup),
    registerApiConfig: bindDb(registerApiConfig),
    listRuns: bindDb(listRuns),
    readEvents: bindDb(readEvents),
    watchRun: bindDb(watchRun),
    /** Calls `listener` when the key's token, scopes or roles may have changed. */
    watchAccess: (keyId: string, listener: ChannelListener) => channels.listen(getAccessChannel(keyId), listener),
    cancelRun: bindDb(cancelRun),
    cancelRevokedRuns: bindDb(cancelRevokedRuns),
    failRun: bindDb(failRun),
    decideApproval: bindDb(decideApproval),
    redeliverWebhook: bindDb(redeliverWebhook),
    readUsage: bindDb(readUsage),
    readModelTotals: bindDb(readModelTotals),
    readSpend: bindDb(readSpend),
    readStatus: bindDb(readStatus),
    inspectConnection: bindDb(inspectConnection),
    ping: async (): Promise<void> => void (await mapRedisErrors(redis.exists(`${prefix}format`))),
    close,

    consume: bindDb(consume),
    runMaintenance: bindDb(runMaintenance),
    claimRun: bindDb(claimRun),
    dropSessions: bindDb(dropSessions),
    watchCancels: (listener: ChannelListener) => channels.listen("cancel", listener),
    isCancelRequested: bindDb(isCancelRequested),
    readDelivery: bindDb(readDelivery),
    recordAttempt: bindDb(recordAttempt),
    answerInspection: bindDb(answerInspection),
    /** Retries an idempotent operation until Redis is available or the store is closed. */
    retryWhileUnavailable: <Reply>(operation: () => Promise<Reply>) =>
      retryWhileUnavailable(operation, closeController.signal),
  };
}

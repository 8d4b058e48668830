/**
 * Owns every Redis key, script and queue: runs and their journals, the ledger, webhook messages, keys and agents.
 * Imports protocol, and is the only importer of ioredis and BullMQ.
 */

export { openGrants } from "./accounts/grants/grants.ts";
export * from "./accounts/index.ts";
export { hashConfig } from "./hash-config.ts";
export type { UsageQuery } from "./ledger/read-usage.ts";
export { FORMAT_VERSION, MigrationRequiredError } from "./migrations/run-migrations.ts";
export { openStore, type Store, type StoreOptions } from "./open-store.ts";
export type { Consumer } from "./queue/consume.ts";
export { INSPECTION_TIMEOUT_MS, type InspectionRequest } from "./queue/inspect-connection.ts";
export type { Job, QueueName } from "./queue/jobs.ts";
export { HOUR_MS } from "./queue/retention.ts";
export { StoreUnavailableError } from "./redis/errors.ts";
export type { Claim, EventListener } from "./runs/claim-run.ts";
export { type Creation, type NewRun, UnconfirmedRunError } from "./runs/create-run.ts";
export type { RunQuery } from "./runs/list-runs.ts";
export type { EventPage } from "./runs/read-events.ts";
export { isRunId } from "./runs/run-id.ts";
export type { RunChannel } from "./runs/watch-run.ts";
export type { Delivery } from "./webhooks/read-delivery.ts";
export type { DeliveryResult } from "./webhooks/record-attempt.ts";

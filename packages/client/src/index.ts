/**
 * The typed client for the CLI, the dashboard and users, published as `errand/client`. It requires only `fetch`. From
 * protocol it imports types and the retry policy, neither of which depends on zod at run time.
 */
export type {
  Approval,
  JournalEntry,
  ProblemCode,
  RouteName,
  Run,
  RunRequest,
  RunStatus,
  Usage,
  WebhookMessage,
} from "@errand/protocol";
export { type Client, createClient, type SubmitOptions } from "./client.ts";
export { ErrandError, type ErrorCode } from "./errand-error.ts";
export type { EventOptions } from "./events.ts";
export type { Input, Item, ListName, Output, Query } from "./operations.ts";
export type { ClientOptions } from "./transport.ts";
export { verifyWebhook, type WebhookDelivery } from "./verify-webhook.ts";
export type { WaitOptions } from "./wait.ts";

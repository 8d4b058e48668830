import type { WebhookAttempt, WebhookState } from "@errand/protocol";

/** `log` is JSON objects, each after a comma. */
export type StoredMessage = [
  status: WebhookState["status"],
  attempts: string,
  retryAt: string | null,
  log: string | null,
];

export function createWebhookState(messages: StoredMessage[]): WebhookState {
  const [status = "pending", attempts = 0, retryAt] = messages.at(-1) ?? [];
  const log = messages.map((message) => message[3] ?? "").join("");
  const history: WebhookAttempt[] = JSON.parse(`[${log.slice(1)}]`);
  return {
    status,
    attempts: Number(attempts),
    next_attempt_at: retryAt ? new Date(Number(retryAt)).toISOString() : null,
    history: history.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
  };
}

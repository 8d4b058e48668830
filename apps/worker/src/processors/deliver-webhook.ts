import { parseRetryAfterMs } from "@errand/net";
import { ADMIN_KEY_ID, getTimestamp, type WebhookMessage } from "@errand/protocol";
import type { Job } from "@errand/store";
import { Webhook } from "standardwebhooks";
import type { Services } from "../services.ts";
import { classifyDeliveryAttempt } from "./classify-delivery-attempt.ts";

const TIMEOUT_S = 15;

interface PostResult {
  status: number | null;
  error: string | null;
  retryAfterMs?: number;
}

/** Makes one delivery attempt, and records it with the message's new status and retry delay. */
export async function deliverWebhook(services: Services, job: Job): Promise<void> {
  const { store, accounts, log, metrics } = services;
  const delivery = await store.readDelivery(job);
  if (!delivery) return;
  const { message, retryCount } = delivery;
  if (await store.retryWhileUnavailable(() => accounts.keys.hasRevokedRuns(message.data.key))) {
    const error = `Not sent: the key ${message.data.key} was revoked.`;
    const attempt = { id: job.id, type: message.type, at: getTimestamp(), status_code: null, error, duration_ms: 0 };
    return store.recordAttempt(job, attempt, { status: "failed" });
  }
  const secret = await store.retryWhileUnavailable(() => accounts.getWebhookSecret(message.data.key));

  const at = getTimestamp();
  const postResult = secret
    ? await postMessage(services, job.id, message, secret)
    : createMissingSecretResult(message.data.key);
  const deliveryResult = classifyDeliveryAttempt(retryCount, postResult.status, postResult.retryAfterMs);
  const attempt = {
    id: job.id,
    type: message.type,
    at,
    status_code: postResult.status,
    error: deliveryResult.status === "delivered" ? null : postResult.error,
    duration_ms: Date.now() - Date.parse(at),
  };
  await store.recordAttempt(job, attempt, deliveryResult);
  metrics.recordWebhookAttempt(deliveryResult.status, attempt.duration_ms);
  if (attempt.error)
    log.warn({ run: message.data.id, webhook: deliveryResult.status, error: attempt.error }, "Webhook failed");
}

function createMissingSecretResult(key: string): PostResult {
  const variable = key === ADMIN_KEY_ID ? "ERRAND_WEBHOOK_SECRET" : "ERRAND_SECRET_KEY and ERRAND_API_KEY";
  return { status: null, error: `Not sent: the worker has no signing secret. Set ${variable} as on the API.` };
}

async function postMessage(
  { guardedFetch }: Services,
  id: string,
  message: WebhookMessage,
  secret: string,
): Promise<PostResult> {
  const body = JSON.stringify(message);
  const sentAt = new Date();
  const controller = new AbortController();
  const timer = setTimeout(
    () => controller.abort(new Error(`Request timed out: no response after ${TIMEOUT_S} s.`)),
    TIMEOUT_S * 1000,
  );
  try {
    const response = await guardedFetch(message.data.request.webhook?.url ?? "", {
      method: "POST",
      redirect: "manual",
      signal: controller.signal,
      headers: {
        "content-type": "application/json",
        "user-agent": "Errand",
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
        "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
      },
      body,
    });
    const { status, headers } = response;
    const hint = status >= 300 && status < 400 ? " Redirects are not followed." : "";
    return {
      status,
      error: `The receiver responded with status ${status}.${hint}`,
      retryAfterMs: parseRetryAfterMs(headers),
    };
  } catch (error) {
    return { status: null, error: (error as Error).message };
  } finally {
    clearTimeout(timer);
    // Only the status is used, so an incomplete response body is aborted.
    setImmediate(() => controller.abort());
  }
}

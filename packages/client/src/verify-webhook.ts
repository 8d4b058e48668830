import type { WebhookMessage } from "@errand/protocol";
import { Webhook } from "standardwebhooks";
import { ErrandError } from "./errand-error.ts";

export interface WebhookDelivery {
  /** The `whsec_…` of the key that submitted the run. */
  secret: string;
  /** The raw request body. Parsed and reserialized JSON does not match the signature. */
  body: string | Uint8Array;
  headers: { get(name: string): string | null } | Record<string, string | string[] | undefined>;
}

/** Returns the message if `secret` signed it in the last five minutes; otherwise throws `invalid_signature`. */
export function verifyWebhook({ secret, body, headers }: WebhookDelivery): WebhookMessage {
  if (typeof body !== "string" && !ArrayBuffer.isView(body)) {
    throw new TypeError("verifyWebhook needs the raw body, as a string or bytes, and not parsed JSON");
  }
  const webhook = new Webhook(secret);
  const headerNames = ["webhook-id", "webhook-timestamp", "webhook-signature"];
  const { get } = headers;
  const headerValues =
    typeof get === "function"
      ? Object.fromEntries(headerNames.map((name) => [name, get.call(headers, name)]))
      : headers;
  try {
    return webhook.verify(body, headerValues as Record<string, string>) as WebhookMessage;
  } catch (cause) {
    throw new ErrandError("invalid_signature", `Webhook signature verification failed: ${(cause as Error).message}`, {
      cause,
    });
  }
}

import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import type { WebhookMessage } from "@errand/protocol";
import { startHttpServer } from "./http-server.ts";

export interface Delivery {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  message: WebhookMessage;
  /** Rejects unless the secret signed this delivery. */
  verify(secret: string): Promise<void>;
}

export type ReceiverResponse = number | { status: number; headers?: Record<string, string>; body?: string };

export interface ReceiverOptions {
  /** If set, a delivery with an invalid signature gets 401 and is added to `rejectedDeliveries`. */
  secret?: string;
  /** Default: 204. Return a promise that never settles to simulate a hung receiver. */
  respond?(delivery: Delivery, index: number): ReceiverResponse | Promise<ReceiverResponse>;
  port?: number;
}

export interface Receiver {
  url: string;
  deliveries: Delivery[];
  rejectedDeliveries: Delivery[];
  close(): Promise<void>;
}

export async function startReceiver({ secret, respond = () => 204, port }: ReceiverOptions = {}): Promise<Receiver> {
  const { Webhook } = await import("standardwebhooks");
  const deliveries: Delivery[] = [];
  const rejectedDeliveries: Delivery[] = [];
  const { url, close } = await startHttpServer(async (request, response) => {
    const { headers } = request;
    const body = await text(request);
    const delivery: Delivery = {
      path: request.url ?? "/",
      headers,
      body,
      message: JSON.parse(body),
      verify: async (key) => void new Webhook(key).verify(body, headers as Record<string, string>),
    };
    try {
      if (secret) await delivery.verify(secret);
    } catch {
      rejectedDeliveries.push(delivery);
      return response.writeHead(401).end();
    }
    const result = await respond(delivery, deliveries.push(delivery) - 1);
    if (typeof result === "number") return response.writeHead(result).end();
    return response.writeHead(result.status, result.headers).end(result.body);
  }, port);
  return { url: `${url}/webhook`, deliveries, rejectedDeliveries, close };
}

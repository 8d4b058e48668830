// Receives Errand's webhooks, and prints one JSON line for each ended run.
import { verifyWebhook } from "errand/client";
import { startHttpServer } from "../http-server.mjs";

// Delivery is at least once. A production service would put a unique constraint on the run id.
const handledRunIds = new Set();

startHttpServer(({ body, headers }) => {
  let message;
  try {
    message = verifyWebhook({ secret: process.env.ERRAND_WEBHOOK_SECRET, body, headers });
  } catch {
    return { status: 401 };
  }
  const { id, status, output, error, warnings, metadata } = message.data;
  if (message.type !== "run.waiting" && !handledRunIds.has(id)) {
    console.log(JSON.stringify({ ticket: metadata.ticket, run: id, status, output, error, warnings }));
    handledRunIds.add(id);
  }
  return { status: 204 };
});

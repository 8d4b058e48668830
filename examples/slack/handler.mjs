// Answers a mention of your Slack app in its thread. Slack posts to /slack, and Errand to /errand.
import { createClient, verifyWebhook } from "errand/client";
import { startHttpServer } from "../http-server.mjs";
import { verifySignature } from "../verify-signature.mjs";

const { ERRAND_URL, ERRAND_API_KEY, ERRAND_WEBHOOK_SECRET, HANDLER_URL } = process.env;
const { SLACK_SIGNING_SECRET, SLACK_BOT_TOKEN, SLACK_API_URL = "https://slack.com/api" } = process.env;

// Slack retries an event that is not acknowledged within three seconds.
const errand = createClient({ url: ERRAND_URL, apiKey: ERRAND_API_KEY, retries: 0, timeoutMs: 2500 });
// By webhook id. A production service would store the ids, so that they survive a restart.
const postsByWebhookId = new Map();

async function handleSlackEvent({ headers, body }) {
  const { "x-slack-request-timestamp": sentAt, "x-slack-signature": signature } = headers;
  const isFresh = Math.abs(Date.now() / 1000 - sentAt) < 300;
  const content = `v0:${sentAt}:${body}`;
  if (!isFresh || !verifySignature({ secret: SLACK_SIGNING_SECRET, content, prefix: "v0=", signature })) {
    return { status: 401 };
  }

  const { type, challenge, event_id, event } = JSON.parse(body);
  if (type === "url_verification") return { status: 200, text: challenge };
  if (event?.type === "app_mention" && !event.bot_id) {
    const request = {
      prompt: event.text,
      read_only: true,
      metadata: { channel: event.channel, thread_ts: event.thread_ts ?? event.ts },
      webhook: { url: `${HANDLER_URL}/errand` },
    };
    await errand.submit(request, { idempotencyKey: `slack-${event_id}` });
  }
  return { status: 200 };
}

async function handleErrandWebhook({ headers, body }) {
  let run;
  try {
    run = verifyWebhook({ secret: ERRAND_WEBHOOK_SECRET, body, headers }).data;
  } catch {
    return { status: 401 };
  }
  // A redelivery can arrive while the first post is in flight, so it awaits that post.
  const webhookId = headers["webhook-id"];
  await postsByWebhookId.getOrInsertComputed(webhookId, () =>
    postMessage(run.metadata, formatReply(run)).catch((error) => {
      postsByWebhookId.delete(webhookId);
      throw error;
    }),
  );
  return { status: 204 };
}

// A run that did not succeed can have an output too, such as "Done." after a failed write.
function formatReply({ id, status, output, error, warnings }) {
  if (status === "declined") return `Run ${id} was declined: ${output}`;
  if (status !== "succeeded") return `Run ${id}: ${error?.code ?? status}`;
  const warningCodes = new Set(warnings.map(({ code }) => code));
  return warningCodes.size > 0 ? `${output}\n\nWarnings: ${[...warningCodes].join(", ")}` : output;
}

async function postMessage({ channel, thread_ts }, output) {
  // Model output must not notify a channel, or make Slack unfurl a link that exfiltrates data.
  const text = output.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const response = await fetch(`${SLACK_API_URL}/chat.postMessage`, {
    method: "POST",
    headers: { authorization: `Bearer ${SLACK_BOT_TOKEN}`, "content-type": "application/json; charset=utf-8" },
    body: JSON.stringify({ channel, thread_ts, text, unfurl_links: false, unfurl_media: false }),
  });
  const { ok, error } = await response.json();
  if (!ok) throw new Error(`Slack's chat.postMessage failed: ${error}`);
}

startHttpServer((request) => (request.path === "/errand" ? handleErrandWebhook(request) : handleSlackEvent(request)));

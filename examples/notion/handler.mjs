// Adds a line to 'Digest' for each page that a person creates in Notion.
import { createClient } from "errand/client";
import { startHttpServer } from "../http-server.mjs";
import { verifySignature } from "../verify-signature.mjs";

const { ERRAND_URL, ERRAND_API_KEY, NOTION_VERIFICATION_TOKEN: secret } = process.env;
const errand = createClient({ url: ERRAND_URL, apiKey: ERRAND_API_KEY, retries: 0 });

startHttpServer(async ({ headers, body }) => {
  if (!secret) {
    // Notion's first request contains the token that signs all later ones.
    const token = JSON.parse(body).verification_token;
    if (!token) return { status: 401 };
    console.log(`Paste ${JSON.stringify(token)} into Notion, and restart with it as NOTION_VERIFICATION_TOKEN.`);
    return { status: 200 };
  }
  const signature = headers["x-notion-signature"];
  if (!verifySignature({ secret, content: body, prefix: "sha256=", signature })) return { status: 401 };

  const { id, type, authors, entity } = JSON.parse(body);
  // A run's writes also emit events, which would trigger further runs.
  if (type === "page.created" && authors.some((author) => author.type === "person")) {
    const request = {
      prompt: `Read the page ${entity.id} and append a one-line summary of it to 'Digest'.`,
      require_tools: ["notion.API-patch-block-children"],
    };
    await errand.submit(request, { idempotencyKey: `notion-${id}` });
  }
  return { status: 200 };
});

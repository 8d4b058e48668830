// A minimal substitute for your web framework. It passes the raw body, which signatures are computed over.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const { HOST = "127.0.0.1", PORT = 3000 } = process.env;
const MAX_BODY_BYTES = 10_000_000;

export function startHttpServer(handleRequest) {
  const server = createServer(async (request, response) => {
    const { headers, url: path } = request;
    if (!(Number(headers["content-length"]) <= MAX_BODY_BYTES)) return response.writeHead(413).end();
    try {
      const { status, text } = await handleRequest({ path, headers, body: await buffer(request) });
      response.writeHead(status, { "content-type": "text/plain" }).end(text);
    } catch (error) {
      // Slack, Notion and Errand all retry a delivery after a 500.
      console.error(error);
      response.writeHead(500).end();
    }
  });
  server.listen(PORT, HOST, () => console.error(`Listening on http://${HOST}:${server.address().port}`));
}

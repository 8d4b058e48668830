import { json } from "node:stream/consumers";
import {
  ADMIN_KEY,
  callTool,
  GATEWAY_MODEL,
  replyByStep,
  startErrand,
  startGateway,
  startHttpServer,
  startMcpServer,
  useCleanup,
} from "@errand/testkit";

const { registerCleanup } = useCleanup(afterEach);

test("traces continue the caller's, with a span for each call and no content", async () => {
  const spans = [];
  const collector = registerCleanup(
    await startHttpServer(async (request, response) => {
      spans.push(...(await json(request)).resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0].spans));
      response.end("{}");
    }),
  );
  const gateway = registerCleanup(
    await startGateway({ reply: replyByStep(callTool("crm__echo", { text: "private words" }), "Done.") }),
  );
  const crm = registerCleanup(await startMcpServer());
  const config = { model: gateway.config, servers: { crm: { url: crm.url } } };
  const errand = registerCleanup(
    await startErrand({ command: "serve", config, env: { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url } }),
  );

  const [traceId, parentSpanId] = ["ab".repeat(16), "cd".repeat(8)];
  await fetch(`${errand.url}/run`, {
    method: "POST",
    headers: { "x-api-key": ADMIN_KEY, traceparent: `00-${traceId}-${parentSpanId}-01` },
    body: JSON.stringify({ prompt: "private words" }),
  });
  await errand.stop();

  const turnSpanContext = { traceId, parentSpanId: spans.at(-1).spanId };
  expect(spans).toMatchObject([
    { name: `chat ${GATEWAY_MODEL}`, ...turnSpanContext },
    { name: "execute_tool crm.echo", ...turnSpanContext },
    { name: `chat ${GATEWAY_MODEL}`, ...turnSpanContext },
    { name: "invoke_agent default", traceId, parentSpanId },
  ]);
  expect(spans[0].attributes.map(({ key }) => key)).toContain("gen_ai.usage.input_tokens");
  expect(JSON.stringify(spans)).not.toContain("private words");
});

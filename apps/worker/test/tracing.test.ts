import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { getTimestamp } from "@errand/protocol";
import { startTracing } from "../src/telemetry/tracing.ts";

const SAMPLED_PARENT = `00-${"a".repeat(32)}-${"b".repeat(16)}-01`;
const UNSAMPLED_PARENT = `00-${"c".repeat(32)}-${"d".repeat(16)}-00`;
const TRACEPARENT_BY_AGENT = { root: undefined, sampled: SAMPLED_PARENT, unsampled: UNSAMPLED_PARENT };

/** Traces one turn per agent with the variables in `env`, and returns the spans of each export request. */
async function exportBatches(env) {
  const batches = [];
  await using collector = createServer(async (request, response) => {
    batches.push((await json(request)).resourceSpans[0].scopeSpans[0].spans);
    response.end("{}");
  });
  await once(collector.listen(0, "127.0.0.1"), "listening");
  const endpoint = `http://127.0.0.1:${collector.address().port}`;
  const replacedEnv = jest.replaceProperty(process, "env", { ...env, OTEL_EXPORTER_OTLP_ENDPOINT: endpoint });
  try {
    const { observer, close } = startTracing("http://127.0.0.1/v1");
    for (const [agent, traceparent] of Object.entries(TRACEPARENT_BY_AGENT)) {
      const listener = observer({ spec: { id: "run_1", agent, model: "small", traceparent }, events: [] });
      listener({ type: "run.ended", at: getTimestamp(), status: "succeeded" });
    }
    await close();
  } finally {
    replacedEnv.restore();
  }
  return batches;
}

test.each([
  ["", "", ["root", "sampled"]],
  ["unknown", "", ["root", "sampled"]],
  ["always_on", "", ["root", "sampled", "unsampled"]],
  ["always_off", "", []],
  ["parentbased_always_off", "", ["sampled"]],
  ["traceidratio", "0", []],
  ["traceidratio", "-1", ["root", "sampled", "unsampled"]],
  ["parentbased_traceidratio", "0", ["sampled"]],
])("OTEL_TRACES_SAMPLER=%j with the argument %j exports %j", async (sampler, argument, expectedAgents) => {
  const batches = await exportBatches({ OTEL_TRACES_SAMPLER: sampler, OTEL_TRACES_SAMPLER_ARG: argument });
  expect(batches.flat().map(({ name }) => name)).toEqual(expectedAgents.map((agent) => `invoke_agent ${agent}`));
});

test("the batch size and the attribute limits are read from the environment", async () => {
  const batches = await exportBatches({
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: "1",
    OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT: "1",
    OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: "6",
  });
  const expectedSpan = { attributes: [{ key: "gen_ai.operation.name", value: { stringValue: "invoke" } }] };
  expect(batches).toMatchObject([[expectedSpan], [expectedSpan]]);
});

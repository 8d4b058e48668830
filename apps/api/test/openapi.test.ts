import { spawnSync } from "node:child_process";
import { ROUTES } from "@errand/protocol";
import { startTestApi } from "./harness.ts";

// The validator is an ES module that loads schemas relative to its own URL, which jest's loader cannot run.
const VALIDATOR_SCRIPT = `
  import { text } from "node:stream/consumers";
  import { Validator } from "@seriousme/openapi-schema-validator";
  console.log(JSON.stringify(await new Validator().validate(JSON.parse(await text(process.stdin)))));`;

let api;
let document;
beforeAll(async () => {
  api = await startTestApi();
  document = (await api.createClient(undefined).get("/openapi.json")).body;
});
afterAll(() => api.close());

test("the document passes a third-party validator", () => {
  const options = { cwd: __dirname, input: JSON.stringify(document), encoding: "utf8" };
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", VALIDATOR_SCRIPT], options);
  expect(stdout.trim() || stderr).toBe('{"valid":true}');
});

test("the document contains every route in ROUTES, and each is served", async () => {
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({ path, method: method.toUpperCase(), operationId })),
  );
  expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(ROUTES).sort());

  for (const { method, path } of operations) {
    const { status, body } = await api.createClient(undefined).sendRequest(method, path);
    expect([path, status === 405 || /no route/.test(body?.detail)]).toEqual([path, false]);
  }
});

test("the document derives parameters, request bodies and responses from the schemas", () => {
  const { post, get } = document.paths["/v1/runs"];
  expect(post.requestBody.content["application/json"].schema.$ref).toBe("#/components/schemas/RunRequest");
  expect(post.responses[202].content["application/json"].schema.$ref).toBe("#/components/schemas/Run");
  expect(document.components.schemas.RunRequest).toMatchObject({ required: ["prompt"], additionalProperties: false });
  expect(get.parameters[0]).toMatchObject({
    name: "limit",
    required: false,
    schema: { type: "integer", maximum: 100 },
  });
  expect(document.paths["/healthz"].get.security).toEqual([]);
});

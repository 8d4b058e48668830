import { createHmac, randomBytes } from "node:crypto";
import { verifyWebhook } from "../src/index.ts";

const key = randomBytes(32);
const secret = `whsec_${key.toString("base64")}`;
const message = { type: "run.succeeded", data: { output: "é😀" } };
const body = JSON.stringify(message);

function createSignedHeaders(ageS = 0) {
  const timestamp = String(Math.floor(Date.now() / 1000) - ageS);
  const signature = createHmac("sha256", key).update(`msg_1.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": "msg_1", "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

test("a signed delivery returns its message, with Node's headers or fetch's", () => {
  expect(verifyWebhook({ secret, body: Buffer.from(body), headers: { ...createSignedHeaders(), get: "x" } })).toEqual(
    message,
  );
  expect(verifyWebhook({ secret, body, headers: new Headers(createSignedHeaders()) })).toEqual(message);
});

test.each([
  ["a changed body", { body: `${body} ` }],
  ["another secret", { secret: `whsec_${randomBytes(32).toString("base64")}` }],
  ["an old delivery", { headers: createSignedHeaders(600) }],
  ["no signature", { headers: new Headers() }],
])("%s is rejected", (_, overrides) => {
  const verify = () => verifyWebhook({ secret, body, headers: createSignedHeaders(), ...overrides });
  expect(verify).toThrow(expect.objectContaining({ code: "invalid_signature" }));
});

test("a parsed body is rejected with an error that asks for the raw body", () => {
  expect(() => verifyWebhook({ secret, body: message, headers: createSignedHeaders() })).toThrow("raw body");
});

import { Pool } from "undici";
import type { Run } from "../../../packages/protocol/src/index.ts";
import { ADMIN_KEY } from "../../../packages/testkit/src/errand-process.ts";
import { waitUntil } from "../../../packages/testkit/src/wait-until.ts";
import { createNextPrompt } from "../batch.ts";
import type { Fixture, Program } from "../fixture.ts";

export type ApiClient = Awaited<ReturnType<typeof connectToApi>>;

/** Waits for `program` to log its URL. Each in-flight request uses a separate connection. */
export async function connectToApi(fixture: Fixture, program: Program) {
  const url = await waitUntil(() => /"url":"(http[^"]+)"/.exec(program.readLog())?.[1]);
  const pool = new Pool(url);
  fixture.defer(() => pool.destroy());
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" };

  async function sendRequest(
    expectedStatus: number,
    request: { path: string; body?: string; accept?: string },
  ): Promise<string> {
    const { path, body, accept = "application/json" } = request;
    const response = await pool.request({ method: body ? "POST" : "GET", path, headers: { ...headers, accept }, body });
    const text = await response.body.text();
    if (response.statusCode !== expectedStatus) throw new Error(`${path} returned ${response.statusCode}: ${text}`);
    return text;
  }

  return {
    url,
    program,
    get: (path: string, accept?: string) => sendRequest(200, { path, accept }),
    submit: async (): Promise<Run> =>
      JSON.parse(await sendRequest(202, { path: "/v1/runs", body: JSON.stringify({ prompt: createNextPrompt() }) })),
  };
}

/** Calls `task` `count` times, with 50 concurrent callers. */
export async function repeatConcurrently(count: number, task: () => Promise<unknown>): Promise<void> {
  let remainingCount = count;
  const runCaller = async () => {
    while (remainingCount-- > 0) await task();
  };
  await Promise.all(Array.from({ length: 50 }, runCaller));
}

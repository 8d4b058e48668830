import { readdirSync } from "node:fs";
import { createClient } from "@errand/client";
import { callTool, GATEWAY_KEY, replyByStep, runErrand, startGateway, useCleanup } from "@errand/testkit";
import { spawnInTerminal } from "./terminal.ts";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

test("without config it appends the summary, reports the mock model, and leaves no files", async () => {
  const cwd = createTemporaryDirectory();
  const { code, stdout, stderr } = await runErrand({ command: "demo", cwd, env: { TMPDIR: cwd } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toContain("a scripted mock, not a real model");
  expect(stdout).toMatch(/search_pages[\s\S]*read_page[\s\S]*append_to_page/);
  expect(stdout).toContain("+ - Cut the steps down until none can be left out.");
  expect(stdout).toMatch(/succeeded .*tokens in.*cost/);
  expect(stdout).toContain("The webhook run.succeeded arrived, and its signature is valid.");
  expect(readdirSync(cwd).filter((name) => name !== "node-compile-cache")).toEqual([]);
});

test("with a key it uses the configured gateway, and fails if the model never writes", async () => {
  const gateway = registerCleanup(await startGateway());
  const config = { model: { ...gateway.config, api_key: "${OPENROUTER_API_KEY}" } };
  const runDemo = () => runErrand({ command: "demo", config, env: { OPENROUTER_API_KEY: GATEWAY_KEY } });

  gateway.reply = replyByStep(
    callTool("pages__append_to_page", { id: "digest", markdown: "From the gateway" }),
    "Done.",
  );
  const { code, stdout } = await runDemo();
  expect(code).toBe(0);
  expect(stdout).toContain("+ From the gateway");
  expect(stdout).not.toContain("scripted");

  gateway.reply = () => "I have appended it.";
  expect(await runDemo()).toMatchObject({ code: 1, stdout: expect.stringContaining("required_tool_missing") });
});

test("on a terminal it keeps serving the dashboard, with a run that waits for approval", async () => {
  const terminal = registerCleanup(spawnInTerminal(["demo"], { cwd: createTemporaryDirectory() }));
  const [, url, apiKey] = await terminal.waitForOutput(/(http:[\d/.:]+)\/#key=([\w-]+)[^\w-]/);
  expect((await fetch(url)).headers.get("content-type")).toContain("text/html");

  const client = createClient({ url, apiKey });
  const { data } = await client.call("listRuns");
  expect(data.map(({ status }) => status)).toEqual(["waiting", "succeeded"]);
  await client.approve(data[0].id, data[0].approvals[0].id);
  expect((await client.wait(data[0].id, { until: "ended" })).output).toContain("Created This Week");
  expect(await terminal.stop()).toBe(0);
});

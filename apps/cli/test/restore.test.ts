import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@errand/client";
import {
  ADMIN_KEY,
  callTool,
  replyByStep,
  startErrand,
  startGateway,
  startMcpServer,
  useCleanup,
} from "@errand/testkit";

const { registerCleanup, createTemporaryDirectory } = useCleanup(afterEach);

test("after a restore, a run that has since written can be cancelled before any worker repeats it", async () => {
  const gateway = registerCleanup(
    await startGateway({ reply: replyByStep(callTool("crm__append", { text: "x" }), "Written.") }),
  );
  const crm = registerCleanup(await startMcpServer());
  const config = { model: gateway.config, servers: { crm: { url: crm.url, approval: "auto" } } };
  const cwd = createTemporaryDirectory();
  const [dataDirectory, backupDirectory] = [join(cwd, ".errand"), join(cwd, "backup")];
  async function withServer(flags, callback) {
    const errand = registerCleanup(await startErrand({ command: ["serve", ...flags], config, cwd }));
    const result = await callback(createClient({ url: errand.url, apiKey: ADMIN_KEY }));
    await errand.stop();
    return result;
  }

  const { id } = await withServer(["--no-worker"], (client) => client.submit({ prompt: "Before the backup" }));
  cpSync(dataDirectory, backupDirectory, { recursive: true });
  await withServer([], (client) => client.wait(id));
  expect(crm.calls).toHaveLength(1);

  rmSync(dataDirectory, { recursive: true });
  cpSync(backupDirectory, dataDirectory, { recursive: true });
  await withServer(["--no-worker"], async (client) => {
    expect((await client.get(id)).status).toBe("queued");
    await client.cancel(id);
  });
  await withServer([], async (client) => {
    await client.run({ prompt: "After the restore", dry_run: true });
    expect((await client.get(id)).status).toBe("cancelled");
  });
  expect(crm.calls).toHaveLength(1);
});

import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEverythingServerCommand, createFilesystemServerCommand } from "@errand/testkit";
import { createConnection, createPoolFixture, registerCleanup } from "./pool-fixture.ts";

test("reads and writes real files through the official filesystem server", async () => {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "errand-files-")));
  registerCleanup(() => rmSync(directory, { recursive: true }));
  const path = join(directory, "note.md");
  const run = await createPoolFixture().startRun(createConnection(createFilesystemServerCommand(directory)));

  expect(await run.checkPolicy("read_text_file")).toMatchObject({ kind: "read", approval: "auto" });
  expect(await run.checkPolicy("write_file")).toMatchObject({ kind: "write", approval: "ask" });
  expect((await run.callTool("write_file", { path, content: 'one\n"two"' })).status).toBe("ok");
  expect(readFileSync(path, "utf8")).toBe('one\n"two"');
  expect(await run.callTool("read_text_file", { path })).toEqual({ status: "ok", text: 'one\n"two"' });
  expect(await run.callTool("read_text_file", { path: join(directory, "absent") })).toEqual({
    status: "error",
    text: expect.stringContaining("ENOENT"),
  });

  writeFileSync(join(directory, "photo.png"), Buffer.alloc(362_000, 7));
  expect(await run.callTool("read_media_file", { path: join(directory, "photo.png") })).toEqual({
    status: "ok",
    text: "[image: image/png, 362000 bytes, not shown]",
  });
});

test("renders each kind of block from the official everything server", async () => {
  const run = await createPoolFixture().startRun(
    createConnection({ ...createEverythingServerCommand(), timeout_s: 1 }),
  );
  const getResultText = async (tool, args) => (await run.callTool(tool, args)).text;

  expect(await getResultText("get-sum", { a: 2, b: 3 })).toContain("5");
  expect(await getResultText("get-tiny-image")).toMatch(/\[image: image\/png, \d+ bytes, not shown]/);
  expect(await getResultText("get-resource-links", { count: 2 })).toMatch(/\[link: demo:\/\/\S+, /);
  expect(await getResultText("get-resource-reference", { resourceType: "Text" })).toMatch(
    /\[resource: demo:\S+]\nResource 1/,
  );
  expect(JSON.parse(await getResultText("get-structured-content", { location: "Chicago" }))).toHaveProperty(
    "temperature",
  );
  expect(await getResultText("trigger-long-running-operation", { duration: 1.5, steps: 10 })).toContain("completed");
  expect(Object.keys(JSON.parse(await getResultText("get-env"))).sort()).toEqual(["HOME", "PATH"]);
});

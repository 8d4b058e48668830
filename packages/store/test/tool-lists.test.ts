import { createModelReplied, createModelStarted, createRunEnded, createStoreFixture } from "./store-fixture.ts";

const createToolList = (name) => ({
  hash: name.repeat(32),
  list: {
    server: "crm",
    tools: [{ server: "crm", name, description: "", inputSchema: {}, kind: "read" }],
    warnings: [],
  },
});
const [LIST_A, LIST_B] = ["a", "b"].map(createToolList);

async function openToolListFixture(options) {
  const fixture = await createStoreFixture(options);
  const { redis, prefix } = fixture.store;
  return {
    ...fixture,
    readToolList: ({ hash }) => redis.hgetall(`${prefix}tool_list:${hash}`),
    async startRun(...listsByStep) {
      const { journal } = await fixture.claimRun(await fixture.submitRun());
      for (const lists of listsByStep) {
        const event = { ...createModelStarted(), tool_lists: lists.map(({ hash }) => hash) };
        expect(await journal.append([event], lists)).toBe("stored");
        await journal.append([createModelReplied()]);
      }
      return journal;
    },
  };
}

test("a tool list is stored once, and kept until the last journal that refers to it expires", async () => {
  const { startRun, readToolList, runMaintenanceUntil } = await openToolListFixture({
    retention: { journals_days: 0.1 / 86_400 },
  });
  const first = await startRun([LIST_A], [LIST_A, LIST_B]);
  const second = await startRun([LIST_A]);
  expect(await readToolList(LIST_A)).toEqual({ json: JSON.stringify(LIST_A.list), references: "2" });
  expect(await readToolList(LIST_B)).toEqual({ json: JSON.stringify(LIST_B.list), references: "1" });

  await first.append([createRunEnded()]);
  await runMaintenanceUntil(async () => !(await readToolList(LIST_B)).json);
  expect((await readToolList(LIST_A)).references).toBe("1");
  await second.append([createRunEnded()]);
  await runMaintenanceUntil(async () => !(await readToolList(LIST_A)).json);

  await startRun([LIST_A]);
  expect(await readToolList(LIST_A)).toEqual({ json: JSON.stringify(LIST_A.list), references: "1" });
});

test("a rejected model call stores no tool list", async () => {
  const { store, submitRun, claimRun, readToolList } = await openToolListFixture();
  const runId = await submitRun();
  const { journal } = await claimRun(runId);
  await store.cancelRun(runId);
  expect(await journal.append([{ ...createModelStarted(), tool_lists: [LIST_A.hash] }], [LIST_A])).toBe("cancelled");
  expect(await readToolList(LIST_A)).toEqual({});
});

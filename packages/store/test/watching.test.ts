import { waitUntil } from "@errand/testkit";
import { createModelReplied, createModelStarted, createRunEnded, createStoreFixture } from "./store-fixture.ts";

test("the changed channel reports every append, and the rested channel only the end", async () => {
  const { store, submitRun, claimRun } = await createStoreFixture();
  const id = await submitRun();
  const notifications = { changed: [], rested: [] };
  for (const channel of ["changed", "rested"])
    await store.watchRun(id, channel, (status) => notifications[channel].push(status));

  const { journal } = await claimRun(id);
  for (const event of [createModelStarted(), createModelReplied(700), createRunEnded()]) await journal.append([event]);

  await waitUntil(() => notifications.rested.length > 0);
  expect(notifications).toEqual({ changed: ["running", "running", "running", "succeeded"], rested: ["succeeded"] });
});

test("a watcher that replaces a stopped one receives messages, and idle channels are unsubscribed", async () => {
  const { store, submitRun, finishRun } = await createStoreFixture();
  const [watchedRunId, stoppedRunId] = [await submitRun(), await submitRun()];
  const notifications = [];
  const watchRun = (id, name) => store.watchRun(id, "rested", (status) => notifications.push(`${name} ${status}`));
  for (const id of [watchedRunId, stoppedRunId]) (await watchRun(id, "stopped"))();
  await watchRun(watchedRunId, "second");

  await waitUntil(async () => (await store.redis.pubsub("CHANNELS", `*${stoppedRunId}`)).length === 0);
  await finishRun(watchedRunId);
  await waitUntil(() => notifications.length > 0);
  expect(notifications).toEqual(["second succeeded"]);
});

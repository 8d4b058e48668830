import { createSerialQueue } from "../src/serial-queue.ts";

test("a task starts synchronously in an empty queue, and otherwise after the previous one, even if that failed", async () => {
  const runSerially = createSerialQueue();
  const log = [];
  const createTask = (name) => async () => {
    log.push(`${name} starts`);
    await new Promise(setImmediate);
    log.push(`${name} ends`);
    if (name === "a") throw new Error("a failed");
  };

  const [a, b] = [runSerially(createTask("a")), runSerially(createTask("b"))];
  expect(log).toEqual(["a starts"]);
  await expect(a).rejects.toThrow("a failed");
  await Promise.all([b, runSerially(createTask("c"))]);
  expect(log.splice(0)).toEqual(["a starts", "a ends", "b starts", "b ends", "c starts", "c ends"]);

  const d = runSerially(createTask("d"));
  expect(log).toEqual(["d starts"]);
  await d;
});

import { existsSync } from "node:fs";
import { useCleanup } from "../src/index.ts";

function createCleanupFixture() {
  let runHook;
  const cleanup = useCleanup((dispose) => {
    runHook = dispose;
  });
  return { ...cleanup, runHook };
}

test("disposes each resource once, in reverse order, and accepts more afterwards", async () => {
  const { defer, registerCleanup, runHook } = createCleanupFixture();
  const disposed = [];
  registerCleanup({ close: () => disposed.push("first") });
  registerCleanup({ stop: () => Promise.resolve().then(() => disposed.push("second")) });
  await runHook();
  defer(() => disposed.push("third"));
  await runHook();
  expect(disposed).toEqual(["second", "first", "third"]);
});

test("disposes the remaining resources after one fails, then rejects", async () => {
  const { defer, createTemporaryDirectory, runHook } = createCleanupFixture();
  const directory = createTemporaryDirectory();
  defer(() => Promise.reject(new Error("close failed")));
  await expect(runHook()).rejects.toThrow("close failed");
  expect(existsSync(directory)).toBe(false);
});

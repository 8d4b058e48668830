import { spawnSync } from "node:child_process";
import { setFlagsFromString } from "node:v8";
import { configureGarbageCollector } from "../src/configure-garbage-collector.ts";

jest.mock("node:v8", () => ({ setFlagsFromString: jest.fn() }));

function getConfiguredFlags(execArgv) {
  setFlagsFromString.mockClear();
  configureGarbageCollector(execArgv);
  return setFlagsFromString.mock.calls.flat();
}

// setFlagsFromString only logs an unknown flag to stderr, whereas the command line rejects it.
test("Node accepts the flags that a worker sets", () => {
  const flags = getConfiguredFlags([]);
  expect(flags).toEqual(["--heap-growing-percent=150"]);
  const { status, stderr } = spawnSync(process.execPath, [...flags, "-e", "0"], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test.each(["--heap-growing-percent=300", "--heap_growing_percent=300"])("%s in execArgv takes precedence", (flag) => {
  expect(getConfiguredFlags([flag])).toEqual([]);
});

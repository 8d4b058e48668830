/** Preloaded into each measured program. It is idle until the benchmark calls a control. */
import { setTimeout as sleep } from "node:timers/promises";
import { serveControls } from "../remote.ts";

let profiler: import("node:inspector/promises").Session;

const controls = {
  /** User and system time of all threads, including the garbage collector and the JIT compiler. */
  getCpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async measureMemory() {
    // Buffers are freed shortly after the collection that finds them unreachable.
    for (let pass = 0; pass < 2; pass++) {
      globalThis.gc?.();
      await sleep(100);
    }
    const { rss, heapUsed, external } = process.memoryUsage();
    return { resident: rss, live: heapUsed + external };
  },
  async countChildren() {
    const { spawnSync } = await import("node:child_process");
    return spawnSync("pgrep", ["-P", String(process.pid)], { encoding: "utf8" }).stdout.split("\n").length - 1;
  },
  getPeakResidentBytes: () => process.resourceUsage().maxRSS * 1024,
  async startProfile() {
    profiler = new (await import("node:inspector/promises")).Session();
    profiler.connect();
    await profiler.post("Profiler.enable");
    await profiler.post("Profiler.setSamplingInterval", { interval: 250 });
    await profiler.post("Profiler.start");
  },
  stopProfile: async () => (await profiler.post("Profiler.stop")).profile,
};
export type ProbeControls = typeof controls;
serveControls(controls);

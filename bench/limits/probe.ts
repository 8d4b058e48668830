/** Preloaded into each measured process. On SIGUSR2 it prints its peaks since the previous signal. */
const SAMPLE_INTERVAL_MS = 2;

function getThreadCpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

let peaks = { stallMs: 0, residentBytes: 0 };
let previousCpuMs = getThreadCpuMs();

// CPU time between two timer callbacks excludes the time that other programs had the core.
setInterval(() => {
  const cpuMs = getThreadCpuMs();
  peaks.stallMs = Math.max(peaks.stallMs, cpuMs - previousCpuMs);
  peaks.residentBytes = Math.max(peaks.residentBytes, process.memoryUsage.rss());
  previousCpuMs = cpuMs;
}, SAMPLE_INTERVAL_MS).unref();

process.on("SIGUSR2", () => {
  setTimeout(() => {
    process.stderr.write(`peaks ${JSON.stringify(peaks)}\n`);
    peaks = { stallMs: 0, residentBytes: 0 };
  }, 2 * SAMPLE_INTERVAL_MS);
});

import { cpus, loadavg, totalmem } from "node:os";
import { formatMarkdownTable } from "../tokens/table.ts";
import { options } from "./options.ts";
import { formatMedianAndRange, getMedian, type Samples } from "./statistics.ts";

export function printMachine(): void {
  const hardware = `${cpus().length} x ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`${hardware}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);
  console.log(`Median (min–max) of ${options.rounds} alternating rounds\n`);
}

export const printTable = (headings: string[], rows: string[][]): void =>
  console.log(formatMarkdownTable(headings, rows));

/** A row for each contender and a column for each quantity. */
export function printSamples(title: string, columns: Record<string, Samples>): void {
  const columnSamples = Object.values(columns);
  const rows = [...(columnSamples[0]?.keys() ?? [])].map((name) => [
    name,
    ...columnSamples.map((samples) => formatMedianAndRange(samples.get(name))),
  ]);
  printTable([title, ...Object.keys(columns)], rows);
}

/** Returns the per-round ratios of contender `name` to the best of `baselines`. Empty if either was not measured. */
export function computeRatios(samples: Samples, name: string, baselines: string[]): number[] {
  const [best] = baselines
    .map((baseline) => samples.get(baseline))
    .filter((values) => values !== undefined)
    .sort((a, b) => getMedian(a) - getMedian(b));
  return best ? (samples.get(name) ?? []).map((value, round) => value / (best[round] as number)) : [];
}

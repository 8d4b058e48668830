import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Client } from "../../packages/client/src/index.ts";
import { type Finding, readEvents } from "./audit.ts";

const MAX_FINDINGS_PER_VIOLATION = 5;

/** Prints the first findings of each violation, and saves their runs and events to a temporary file. */
export async function reportFindings(client: Client, findings: Finding[]): Promise<void> {
  if (findings.length === 0) return;
  const groups = Map.groupBy(findings, ({ violation }) => violation).values();
  const entries = [];
  console.log("\nFindings:");
  for (const { violation, detail, runs } of groups.flatMap((group) => group.slice(0, MAX_FINDINGS_PER_VIOLATION))) {
    console.log(`  ${violation}: ${detail}`);
    const journals = await Promise.all(runs.map(async (run) => ({ run, events: await readEvents(client, run.id) })));
    entries.push({ violation, detail, journals });
  }
  const file = join(mkdtempSync(join(tmpdir(), "errand-chaos-findings-")), "findings.json");
  writeFileSync(file, JSON.stringify(entries, null, 2));
  console.log(`Their runs and events are in ${file}`);
}

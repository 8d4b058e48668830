import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { getErrandBinPath } from "../../packages/testkit/src/index.ts";

/** The check in the append script that rejects a worker whose run was taken over. */
const EPOCH_CHECK = "if isSuperseded() then";
/** The worker's own reaction to a lost lease, which would otherwise abort most stale turns before they append. */
const LEASE_LISTENER = '.on("lockRenewalFailed"';

/** Copies the build without its fencing, to show that the audit detects that. Returns the path of its command. */
export function buildWithoutFencing(): string {
  const directory = mkdtempSync(join(tmpdir(), "errand-unfenced-"));
  process.once("exit", () => rmSync(directory, { recursive: true }));
  cpSync(dirname(getErrandBinPath()), directory, { recursive: true });
  writeFileSync(join(directory, "package.json"), '{ "type": "module" }');

  function replaceInFiles(names: string[], text: string, replacement: string): void {
    for (const name of names) {
      // The bundler wraps long lines, inside strings too.
      const source = readFileSync(join(directory, name), "utf8")
        .replaceAll("\\\n", "")
        .replace(/\.\n(?=on\()/g, ".");
      if (!source.includes(text)) continue;
      writeFileSync(join(directory, name), source.replace(text, replacement));
      return;
    }
    throw new Error(`${JSON.stringify(text)} was not found in the build. Update without-fencing.ts.`);
  }

  replaceInFiles(["lua/append-events.lua"], EPOCH_CHECK, "if not epoch and isSuperseded() then");
  const chunkNames = readdirSync(directory).filter((name) => name.endsWith(".js"));
  replaceInFiles(chunkNames, LEASE_LISTENER, '.on("never"');
  return join(directory, "errand.js");
}

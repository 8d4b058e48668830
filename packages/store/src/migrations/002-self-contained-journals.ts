import {
  createTextOutput,
  fromChatMessage,
  PLACEHOLDER_PATTERNS,
  PlaceholderKind,
  type PublicEvent,
  type RunEvent,
  type RunSpec,
} from "@errand/protocol";
import { defineScript } from "../redis/define-script.ts";
import { encodeSpec } from "../runs/encoding.ts";
import type { Migration, MigrationContext } from "./migration.ts";

/** A journal holds up to a few MB, and a batch is in memory at once. */
const BATCH_SIZE = 32;

type Format1Spec = Omit<RunSpec, "fallbacks">;
/** Format 1 stored each event in the shape that the API returns. */
type Format1Event = PublicEvent;

const listRuns = defineScript<string[]>("migrations/002-list-runs");
const readRun = defineScript<[spec: string, journal: string[]] | null>("migrations/002-read-run");
const replaceRun = defineScript<0 | 1>("migrations/002-replace-run");

/**
 * Format 2 stores replies and results as provider-neutral parts, the fallback models in each spec, and the type of each
 * due task. Each run is converted atomically. One that changes while it is converted stays listed, and is retried.
 */
export const migrateToSelfContainedJournals: Migration = async (context) => {
  let migratedCount = 0;
  for (;;) {
    const runIds = await listRuns(context.db, [BATCH_SIZE]);
    if (runIds.length === 0) return;
    for (const count of await Promise.all(runIds.map((runId) => migrateRun(context, runId)))) migratedCount += count;
    context.onProgress(migratedCount);
  }
};

async function migrateRun({ db, fallbacks }: MigrationContext, runId: string): Promise<0 | 1> {
  const stored = await readRun(db, [runId]);
  if (!stored) return replaceRun(db, [runId, "", 0]);
  const [specText, journal] = stored;
  // Another process has migrated it since it was listed.
  if (!specText.startsWith("{")) return 0;

  const spec: Format1Spec = JSON.parse(specText);
  const replacements: (string | number)[] = [];
  const requestedModels = new Set<string>();
  let requestedModel = spec.model;
  for (const [index, text] of journal.entries()) {
    const event: Format1Event = JSON.parse(text);
    if (event.type === "model.started") {
      requestedModel = event.model;
      requestedModels.add(event.model);
    }
    const converted = convertEvent(event, requestedModel);
    if (converted) replacements.push(index, JSON.stringify(converted));
  }
  // The models that the run has used come first, so that its journal folds as it did when it was written.
  const models = new Set([spec.model, ...requestedModels, ...fallbacks]);
  const newSpec = encodeSpec({ ...spec, fallbacks: [...models].slice(1) });
  return replaceRun(db, [runId, newSpec, journal.length, spec.retry_of ?? "", ...replacements]);
}

/** Undefined for an event that is the same in both formats. */
function convertEvent(event: Format1Event, requestedModel: string): RunEvent | undefined {
  if (event.type === "model.replied") {
    return { ...event, message: fromChatMessage(event.message, requestedModel) };
  }
  if (event.type !== "tool.ended") return undefined;
  // Format 1 kept only the rendered text, and plain text renders as itself.
  const { result, ...fields } = event;
  // It did not record which placeholders Errand had inserted, so any that appears counts.
  const placeholders = PlaceholderKind.options.filter((kind) => PLACEHOLDER_PATTERNS[kind].test(result));
  return { ...fields, output: { ...createTextOutput(result), ...(placeholders.length > 0 && { placeholders }) } };
}

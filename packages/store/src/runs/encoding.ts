import type { RunEvent, RunSpec } from "@errand/protocol";

/** Precedes a spec's JSON. A process that expects another format then fails on the run, before it can change it. */
const SPEC_TAG = "2:";

export const encodeSpec = (spec: RunSpec): string => SPEC_TAG + JSON.stringify(spec);

export function decodeSpec(text: string): RunSpec {
  if (!text.startsWith(SPEC_TAG))
    throw new Error(`A stored run's spec does not start with the format tag "${SPEC_TAG}".`);
  return JSON.parse(text.slice(SPEC_TAG.length));
}

/** A longer event waits for Redis as a Buffer, which does not count against the limit of the V8 heap. */
const MAX_ON_HEAP_EVENT_CHARS = 64_000;

export function encodeEvent(event: RunEvent): string | Buffer {
  const json = JSON.stringify(event);
  return json.length > MAX_ON_HEAP_EVENT_CHARS ? Buffer.from(json) : json;
}

export const decodeEvents = (journal: string[]): RunEvent[] => journal.map((event) => JSON.parse(event));

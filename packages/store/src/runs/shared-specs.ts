import type { RunRequest, RunSpec } from "@errand/protocol";
import { decodeSpec } from "./encoding.ts";

const MIN_SHARED_CHARS = 16_000;

/** By run id. Weak, so that a request stays in memory only while a reader holds it. */
const sharedRequests = new Map<string, WeakRef<RunRequest>>();
const specsByRequest = new WeakMap<RunRequest, RunSpec>();
const cleanupRegistry = new FinalizationRegistry((runId: string) => {
  if (!sharedRequests.get(runId)?.deref()) sharedRequests.delete(runId);
});

/** Like `decodeSpec`, but concurrent readers of a large run, such as its open waits, share one immutable copy. */
export function decodeSharedSpec(runId: string, text: string): RunSpec {
  if (text.length < MIN_SHARED_CHARS) return decodeSpec(text);
  const request = sharedRequests.get(runId)?.deref();
  const sharedSpec = request && specsByRequest.get(request);
  if (sharedSpec) return sharedSpec;
  const spec = decodeSpec(text);
  sharedRequests.set(runId, new WeakRef(spec.request));
  specsByRequest.set(spec.request, spec);
  cleanupRegistry.register(spec.request, runId);
  return spec;
}

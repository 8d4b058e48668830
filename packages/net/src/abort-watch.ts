export interface Abortable {
  abort(reason: unknown): void;
  /** The index in its signal's list of targets. Only this module assigns it. */
  watchIndex: number;
}

// An MCP transport passes one signal to all its requests, and adding or removing a listener takes linear time, so the
// requests share one listener. They are in an array because a Set's discarded hash tables retain their entries, and
// with them whole responses, until a full garbage collection.
const targetsBySignal = new WeakMap<AbortSignal, Abortable[]>();

/** Calls `target.abort` with the reason when `signal` aborts. */
export function watchAbort(signal: AbortSignal, target: Abortable): void {
  const targets = targetsBySignal.getOrInsertComputed(signal, () => []);
  target.watchIndex = targets.push(target) - 1;
  if (targets.length === 1) signal.addEventListener("abort", abortTargets);
}

export function unwatchAbort(signal: AbortSignal, target: Abortable): void {
  const targets = targetsBySignal.get(signal) as Abortable[];
  const lastTarget = targets.pop() as Abortable;
  if (lastTarget !== target) {
    lastTarget.watchIndex = target.watchIndex;
    targets[lastTarget.watchIndex] = lastTarget;
  }
  // Node never collects a signal from AbortSignal.any or AbortSignal.timeout while it has a listener.
  if (targets.length === 0) signal.removeEventListener("abort", abortTargets);
}

function abortTargets(this: AbortSignal): void {
  for (const target of [...(targetsBySignal.get(this) ?? [])]) target.abort(this.reason);
}

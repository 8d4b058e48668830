import type { ChildProcess } from "node:child_process";

type Controls = Record<string, () => unknown>;

/** Calls one of a child's controls over its IPC channel. */
export type Remote<ChildControls extends Controls> = <Name extends keyof ChildControls>(
  name: Name,
) => Promise<Awaited<ReturnType<ChildControls[Name]>>>;

export function serveControls(controls: Controls): void {
  process.on("message", async ({ id, name }: { id: number; name: string }) => {
    process.send?.({ id, value: await controls[name]?.() });
  });
  // Exit with the parent, so that a killed benchmark leaves no orphans.
  process.on("disconnect", () => process.exit());
}

export function createRemote<ChildControls extends Controls>(child: ChildProcess): Remote<ChildControls> {
  const pendingCalls = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  let lastCallId = 0;
  child.on("message", ({ id, value }: { id: number; value: never }) => {
    pendingCalls.get(id)?.resolve(value);
    pendingCalls.delete(id);
  });
  child.on("exit", () => {
    for (const { reject } of pendingCalls.values()) reject(new Error(`${child.spawnargs.join(" ")} exited.`));
  });
  return (name) =>
    new Promise<never>((resolve, reject) => {
      pendingCalls.set(++lastCallId, { resolve, reject });
      child.send({ id: lastCallId, name }, (error) => error && reject(error));
    });
}

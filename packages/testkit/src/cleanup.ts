import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

type Closable = { stop(): unknown } | { close(): unknown };

/**
 * Registers with jest's `afterEach` or `afterAll`. The hook disposes the registered resources in reverse order, and
 * continues after a failure.
 */
export function useCleanup(hook: (dispose: () => Promise<void>) => void) {
  let stack = new AsyncDisposableStack();
  const defer = (callback: () => unknown) => stack.defer(async () => void (await callback()));
  hook(async () => {
    const currentStack = stack;
    stack = new AsyncDisposableStack();
    await currentStack.disposeAsync();
  });
  return {
    defer,
    registerCleanup<Resource extends Closable>(resource: Resource): Resource {
      defer(() => ("stop" in resource ? resource.stop() : resource.close()));
      return resource;
    },
    createTemporaryDirectory(): string {
      const directory = realpathSync(mkdtempSync(join(tmpdir(), "errand-test-")));
      defer(() => rmSync(directory, { recursive: true, force: true }));
      return directory;
    },
  };
}

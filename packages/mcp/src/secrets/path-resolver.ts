import { type BigIntStats, lstatSync, readlinkSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

/** Linux's limit for one lookup. */
const MAX_SYMLINK_COUNT = 40;
/** Matches a path that cannot exist, because a segment exceeds NAME_MAX in any Unicode normalization form. */
const OVERLONG_SEGMENT_PATTERN = /\/[\t\n -.0-~]{256}/;

function ignoreError<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/**
 * Resolves paths as the kernel does. It caches what it reads, so an instance serves one check only. Synchronous, because
 * a check makes dozens of lookups, and through the thread pool they cost more CPU than the rest of the call.
 */
export class PathResolver {
  readonly #statsByPath = new Map<string, BigIntStats | undefined>();

  /** Unlike `realpath`, accepts a path that does not exist yet and a dangling link, both of which a write can create. */
  resolveSymlinks(absolutePath: string): string {
    const remainingSegments = absolutePath.split("/").reverse();
    let resolvedPath = "/";
    let symlinkCount = 0;
    for (let segment = remainingSegments.pop(); segment !== undefined; segment = remainingSegments.pop()) {
      const nextPath = join(resolvedPath, segment);
      const stats = this.#getStats(nextPath);
      if (!stats) return resolve(nextPath, `./${remainingSegments.reverse().join("/")}`);
      if (stats.isSymbolicLink() && symlinkCount++ < MAX_SYMLINK_COUNT) {
        const target = ignoreError(() => readlinkSync(nextPath)) ?? segment;
        if (isAbsolute(target)) resolvedPath = "/";
        remainingSegments.push(...target.split("/").reverse());
      } else resolvedPath = nextPath;
    }
    return resolvedPath;
  }

  isDirectory(absolutePath: string): boolean {
    return this.#getStats(this.resolveSymlinks(absolutePath))?.isDirectory() ?? false;
  }

  /**
   * The part of `path` below `ancestor`: "" if they are the same file, and undefined if `path` is outside. Files are also
   * compared by inode, which covers hard links, bind mounts and case-insensitive file systems.
   */
  getPathBelow(ancestor: string, path: string): string | undefined {
    const [prefix, normalizedPath] = [join(ancestor, "/").normalize(), join(path, "/").normalize()];
    if (normalizedPath.startsWith(prefix)) return normalizedPath.slice(prefix.length, -1);
    const ancestorStats = this.#getStats(ancestor);
    if (!ancestorStats) return undefined;
    // From the root down, so that the first missing segment ends the search.
    for (let end = path.indexOf("/", 1); ; end = path.indexOf("/", end + 1)) {
      const stats = this.#getStats(end < 0 ? path : path.slice(0, end));
      if (stats?.ino === ancestorStats.ino && stats.dev === ancestorStats.dev)
        return end < 0 ? "" : path.slice(end + 1);
      if (!stats || end < 0) return undefined;
    }
  }

  #getStats(path: string): BigIntStats | undefined {
    if (OVERLONG_SEGMENT_PATTERN.test(path)) return undefined;
    return this.#statsByPath.getOrInsertComputed(path, () =>
      ignoreError(() => lstatSync(path, { bigint: true, throwIfNoEntry: false })),
    );
  }
}

import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";
import { RedisConfigError } from "../redis/errors.ts";
import { migrateToSelfContainedJournals } from "./002-self-contained-journals.ts";
import type { Migration } from "./migration.ts";

/** By the format that each produces. */
const MIGRATIONS = new Map<number, Migration>([[2, migrateToSelfContainedJournals]]);

export const FORMAT_VERSION = Math.max(...MIGRATIONS.keys());

const PROGRESS_INTERVAL_MS = 5000;

const advanceFormat = defineScript<[format: number, isPending: 0 | 1]>("migrations/advance-format");

export interface MigrationOptions {
  /** The config's `model.fallbacks`. */
  fallbacks: readonly string[];
  /** Called when a migration starts and ends, and every few seconds in between. */
  onProgress?(message: string): void;
}

/** The data needs a migration, and the caller did not allow one. */
export class MigrationRequiredError extends Error {
  override name = "MigrationRequiredError";
}

/**
 * Resolves once the data has `FORMAT_VERSION`. A process that finds a migration in progress takes part in it.
 * Without `options`, older data is left unchanged and is an error.
 */
export async function runMigrations(db: Db, options?: MigrationOptions): Promise<void> {
  let finishedFormat: number | "" = "";
  for (;;) {
    const [format, isPending]: [number, 0 | 1] = await advanceFormat(db, [
      FORMAT_VERSION,
      finishedFormat,
      options ? 1 : 0,
    ]);
    const migrate = MIGRATIONS.get(format);
    if (!migrate) {
      const message = `The data in Redis has format ${format}, and this release reads ${FORMAT_VERSION}. Upgrade Errand.`;
      throw new RedisConfigError(message);
    }
    if (!isPending) return;
    if (!options) {
      const message = `The data in Redis needs a migration to format ${FORMAT_VERSION}. \`errand api\`, \`worker\` or \`serve\` runs it at start.`;
      throw new MigrationRequiredError(message);
    }

    options.onProgress?.(`Migrating the data in Redis to format ${format}`);
    let reportedAt = performance.now();
    function onProgress(migratedCount: number): void {
      if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
      reportedAt = performance.now();
      options?.onProgress?.(`Migrating to format ${format}: ${migratedCount} records done`);
    }
    await migrate({ db, fallbacks: options.fallbacks, onProgress });
    options.onProgress?.(`Migrated the data in Redis to format ${format}`);
    finishedFormat = format;
  }
}

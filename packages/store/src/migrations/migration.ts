import type { Db } from "../db.ts";

export interface MigrationContext {
  db: Db;
  /** The config's `model.fallbacks`. */
  fallbacks: readonly string[];
  onProgress(migratedCount: number): void;
}

/**
 * Converts the data of one format to the next. It must be safe to interrupt at any point, to run again from its
 * start, and to run in several processes at once.
 */
export type Migration = (context: MigrationContext) => Promise<void>;

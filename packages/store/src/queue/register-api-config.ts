import type { Db } from "../db.ts";
import { defineScript } from "../redis/define-script.ts";

const runScript = defineScript<null>("register-api-config");

/** From now on, workers with this config also execute the runs that were accepted under an earlier one. */
export async function registerApiConfig(db: Db, configHash: string): Promise<void> {
  await runScript(db, [configHash]);
}

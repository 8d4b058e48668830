/** The entry point of a worker thread that executes schema tasks. The build emits it next to the bundle's chunks. */
import { parentPort } from "node:worker_threads";
import { executeSchemaTask, getCachedSchema, type SchemaSource, type SchemaTask } from "./schema-task.ts";

const TIMEOUTS = { compileMs: 1000, validationMs: 100, firstValidationMs: 500 };

parentPort?.on("message", (message: string) => {
  const { source, task }: { source: SchemaSource; task: SchemaTask } = JSON.parse(message);
  parentPort?.postMessage(executeSchemaTask(getCachedSchema(source), task, TIMEOUTS));
});

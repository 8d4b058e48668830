/** The `toolsModule` of the stdio server's processes. */
import { appendFileSync } from "node:fs";
import { createTools } from "./tools.ts";

export const tools = createTools((execution) =>
  appendFileSync(process.env.EXECUTION_LOG_FILE as string, `${JSON.stringify(execution)}\n`),
);

import { createInterface } from "node:readline";
import { createMcpHandler } from "./mcp.ts";

const handleRequest = createMcpHandler(JSON.parse(process.argv[2] as string));

createInterface({ input: process.stdin }).on("line", (line) => {
  const reply = handleRequest(JSON.parse(line));
  if (reply) process.stdout.write(`${reply}\n`);
});

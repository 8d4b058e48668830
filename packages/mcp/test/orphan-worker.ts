/** A mock worker: starts the server whose JSON config is `argv[2]`, prints its status and waits to be killed. */
import { createMcpPool } from "../src/pool/pool.ts";

const log = { debug() {}, warn() {} };
const pool = createMcpPool({ fetch, guardedFetch: fetch, maxChildren: 1, idleMs: 600_000, log });
const server = JSON.parse(process.argv[2]);
console.log(
  (await pool.inspectServer({ id: "a", agent: "a", name: "a", origin: "config", revision: 0, server })).status,
);

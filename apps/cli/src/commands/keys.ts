import type { ApiKey, IssuedKey, Scope } from "@errand/protocol";
import { createServiceClient } from "../runtime/service-client.ts";
import { print, printJson, printToStderr } from "../terminal/print.ts";
import { formatUsd, printTable } from "../terminal/table.ts";

interface OutputOptions {
  json?: boolean;
}

interface CreateKeyOptions extends OutputOptions {
  scope?: Scope[];
  agent?: string[];
  allUsage?: boolean;
  dailyBudget?: number;
  maxConcurrent?: number;
  requestsPerMinute?: number;
}

export async function listKeys({ json }: OutputOptions) {
  const keys: ApiKey[] = [];
  for await (const key of createServiceClient().iterate("listKeys", { query: { limit: 100 } })) keys.push(key);
  if (json) return printJson(keys);
  if (keys.length === 0) return printToStderr("No keys have been issued. Issue one with: errand keys create NAME");
  printTable(keys, [
    { title: "ID", getCell: (key) => key.id },
    { title: "NAME", getCell: (key) => key.name },
    { title: "ENDS IN", getCell: (key) => key.hint },
    { title: "SCOPES", getCell: (key) => key.scopes.join(",") },
    {
      title: "A DAY",
      getCell: (key) => (key.daily_budget_usd === null ? "-" : formatUsd(key.daily_budget_usd)),
      alignRight: true,
    },
    { title: "AT ONCE", getCell: (key) => key.max_concurrent ?? "-", alignRight: true },
    { title: "STATE", getCell: (key) => (key.revoked_at ? "revoked" : "active") },
  ]);
}

export async function createKey(name: string, options: CreateKeyOptions) {
  const body = {
    name,
    scopes: options.scope,
    agents: options.agent,
    all_usage: options.allUsage,
    daily_budget_usd: options.dailyBudget,
    max_concurrent: options.maxConcurrent,
    requests_per_minute: options.requestsPerMinute,
  };
  printIssuedKey(await createServiceClient().call("createKey", { body }), options);
}

export async function rotateKey(id: string, options: OutputOptions & { grace?: number; newWebhookSecret?: boolean }) {
  const body = { grace_s: options.grace, new_webhook_secret: options.newWebhookSecret };
  printIssuedKey(await createServiceClient().call("rotateKey", { params: { id }, body }), options);
}

export async function revokeKey(id: string, { json, keepRuns }: OutputOptions & { keepRuns?: boolean }) {
  const key = await createServiceClient().call("revokeKey", {
    params: { id },
    query: { keep_runs: keepRuns ? "true" : undefined },
  });
  if (json) return printJson(key);
  print(`Revoked ${key.id}`);
  if (!keepRuns) printToStderr("Its open runs are cancelled, and its webhooks are not sent.");
}

function printIssuedKey(issuedKey: IssuedKey, { json }: OutputOptions) {
  if (json) return printJson(issuedKey);
  print(`id              ${issuedKey.id}`);
  print(`key             ${issuedKey.key}`);
  print(`webhook secret  ${issuedKey.webhook_secret}`);
  printToStderr("Store these now. The key is not shown again.");
}

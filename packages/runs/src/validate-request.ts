import { checkOutputSchema } from "@errand/loop";
import { BlockedAddressError, checkUrl } from "@errand/net";
import { ADMIN_KEY_ID, type Agent, type FieldError, Limits, type RunRequest, runThrottled } from "@errand/protocol";
import type { RunContext } from "./context.ts";
import { createValidationError } from "./problem-error.ts";

/** Not part of `RunRequest`, which also describes stored runs that may exceed it. */
const MAX_METADATA_BYTES = 64 * 1024;

/** Rejects a schema-valid `request` that `agent` could not execute, before it incurs any cost. */
export async function validateRequest(context: RunContext, ownerKeyId: string, agent: Agent, request: RunRequest) {
  const schemaError = request.output_schema && (await checkOutputSchema(request.output_schema, ownerKeyId));
  const errors = [
    ...findNameErrors(agent, request),
    ...findLimitErrors(agent, request),
    ...(request.metadata ? await runThrottled(ownerKeyId, () => [...findMetadataErrors(request)]) : []),
    ...(schemaError ? [{ path: "output_schema", message: schemaError }] : []),
    ...(request.webhook ? await findWebhookErrors(context, ownerKeyId, request.webhook.url) : []),
  ];
  if (errors.length > 0) throw createValidationError(errors);
}

/** Only a worker can list a server's tools, so only the server prefix of a tool name is validated. */
function* findNameErrors(agent: Agent, request: RunRequest): Iterable<FieldError> {
  const agentServers = agent.connections.map(({ name }) => name);
  const formatNames = (names: string[]) => names.join(", ") || "it has none";

  for (const [index, name] of (request.servers ?? []).entries()) {
    if (agentServers.includes(name)) continue;
    yield {
      path: `servers.${index}`,
      message: `"${name}" is not one of the agent's servers (${formatNames(agentServers)})`,
    };
  }
  const runServers = agentServers.filter((name) => request.servers?.includes(name) ?? true);
  for (const field of ["tools", "require_tools"] as const) {
    for (const [index, name] of (request[field] ?? []).entries()) {
      const path = `${field}.${index}`;
      if (!runServers.some((server) => name.startsWith(`${server}.`) && name !== `${server}.`)) {
        yield {
          path,
          message: `"${name}" is not SERVER.TOOL for one of the run's servers (${formatNames(runServers)})`,
        };
      } else if (field === "require_tools" && request.tools && !request.tools.includes(name)) {
        yield { path, message: `"${name}" is required, but \`tools\` leaves it out` };
      }
    }
  }
}

function* findLimitErrors(agent: Agent, { limits = {} }: RunRequest): Iterable<FieldError> {
  for (const name of Limits.keyof().options) {
    if ((limits[name] ?? 0) <= agent.limits[name]) continue;
    yield { path: `limits.${name}`, message: `is above the agent's limit of ${agent.limits[name]}` };
  }
}

function findMetadataErrors({ metadata }: RunRequest): Iterable<FieldError> {
  const byteCount = metadata ? Buffer.byteLength(JSON.stringify(metadata)) : 0;
  if (byteCount <= MAX_METADATA_BYTES) return findUnsafeNumbers(metadata, "metadata");
  return [
    { path: "metadata", message: `is ${byteCount} bytes as JSON, and the limit is ${MAX_METADATA_BYTES} (64 kB)` },
  ];
}

/** A number above `MAX_SAFE_INTEGER`, such as a 64-bit id, would be returned rounded. */
function* findUnsafeNumbers(value: unknown, path: string): Iterable<FieldError> {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    yield { path, message: "is too large a number to keep exactly; send it as a string" };
  } else if (typeof value === "object" && value !== null) {
    for (const [key, child] of Object.entries(value)) yield* findUnsafeNumbers(child, `${path}.${key}`);
  }
}

async function findWebhookErrors(
  { config, accounts }: RunContext,
  ownerKeyId: string,
  url: string,
): Promise<FieldError[]> {
  const { username, password } = new URL(url);
  if (username || password) {
    return [{ path: "webhook.url", message: "must not contain a user name or password; verify the signature instead" }];
  }
  try {
    await checkUrl(url, config.network.allow);
  } catch (error) {
    if (!(error instanceof BlockedAddressError)) throw error;
    return [{ path: "webhook.url", message: error.message }];
  }
  if (await accounts.getWebhookSecret(ownerKeyId)) return [];
  const variableName = ownerKeyId === ADMIN_KEY_ID ? "ERRAND_WEBHOOK_SECRET" : "ERRAND_SECRET_KEY";
  return [{ path: "webhook", message: `cannot be signed, because ${variableName} is not set on the server` }];
}

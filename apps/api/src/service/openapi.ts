import { STATUS_CODES } from "node:http";
import { JournalEntry, Limits, Problem, ROUTES, type Route, Run, RunRequest, UsageTotals } from "@errand/protocol";
import { z } from "zod";
import { defineEndpoint, type Endpoint } from "../endpoint.ts";

const SHARED_SCHEMAS = { Run, RunRequest, Limits, JournalEntry, UsageTotals, Problem };
// Input mode allows additional properties, so a generated client accepts the responses of later releases.
const JSON_SCHEMA_OPTIONS = { io: "input", unrepresentable: "any" } as const;
const getSchemaUri = (id: string) => `#/components/schemas/${id}`;

type CreateSchemaRef = (schema: z.ZodType, fallbackName: string) => { $ref: string };

export function createOpenApiEndpoint(): Endpoint {
  let document: Record<string, unknown> | undefined;
  return defineEndpoint(ROUTES.getOpenApi, () => (document ??= buildOpenApi()));
}

function buildOpenApi(): Record<string, unknown> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SHARED_SCHEMAS)) registry.add(schema, { id });
  const idsBySchema = new Map<z.ZodType, string>(Object.entries(SHARED_SCHEMAS).map(([id, schema]) => [schema, id]));
  const createSchemaRef: CreateSchemaRef = (schema, fallbackName) => {
    const id = idsBySchema.get(schema) ?? fallbackName;
    if (!idsBySchema.has(schema)) registry.add(schema, { id });
    idsBySchema.set(schema, id);
    return { $ref: getSchemaUri(id) };
  };

  const paths: Record<string, object> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: describeOperation(name, route, createSchemaRef) };
  }
  const { schemas } = z.toJSONSchema(registry, { ...JSON_SCHEMA_OPTIONS, uri: getSchemaUri });

  return {
    openapi: "3.1.0",
    info: {
      title: "Errand",
      version: "1",
      description: "One-shot AI agent runs over MCP tools.",
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema])),
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer" },
        apiKey: { type: "apiKey", in: "header", name: "X-API-Key" },
      },
    },
  };
}

function describeOperation(operationId: string, route: Route, createSchemaRef: CreateSchemaRef): object {
  const name = operationId.charAt(0).toUpperCase() + operationId.slice(1);
  const content = {
    ...(route.response && { "application/json": { schema: createSchemaRef(route.response, `${name}Response`) } }),
    ...Object.fromEntries((route.media ?? []).map((type) => [type, { schema: { type: "string" } }])),
  };
  const problemContent = { "application/problem+json": { schema: createSchemaRef(Problem, "Problem") } };
  const status = route.status ?? 200;
  const responses = Object.entries({ [status]: STATUS_CODES[status], ...route.otherStatuses }).map(
    ([code, description]) => [
      code,
      { description, content: Number(code) < 400 ? content : { ...content, ...problemContent } },
    ],
  );
  const scopeDescription =
    typeof route.scope === "string" ? undefined : `Requires the scope ${route.scope.join(" or ")}.`;

  return {
    operationId,
    tags: [route.tag],
    summary: route.summary,
    description: [route.description, scopeDescription].filter(Boolean).join(" ") || undefined,
    security: route.scope === "open" ? [] : [{ bearer: [] }, { apiKey: [] }],
    parameters: describeParameters(route),
    requestBody: route.body && {
      required: !route.body.safeParse({}).success,
      content: { "application/json": { schema: createSchemaRef(route.body, `${name}Request`) } },
    },
    responses: {
      ...Object.fromEntries(responses),
      ...(route.headers?.["If-None-Match"] && { 304: { description: STATUS_CODES[304] } }),
      "4XX": { description: "The request was rejected", content: problemContent },
      "5XX": { description: "Errand or its Redis failed", content: problemContent },
    },
  };
}

function describeParameters({ path, params, query, headers = {} }: Route): object[] {
  const stringSchema = { type: "string" };
  const pathSchemas = params && z.toJSONSchema(params, JSON_SCHEMA_OPTIONS).properties;
  const querySchema = query && z.toJSONSchema(query, JSON_SCHEMA_OPTIONS);
  return [
    ...(path.match(/(?<=:)\w+/g) ?? []).map((name) => ({
      name,
      in: "path",
      required: true,
      schema: pathSchemas?.[name] ?? stringSchema,
    })),
    ...Object.entries(querySchema?.properties ?? {}).map(([name, schema]) => ({
      name,
      in: "query",
      required: querySchema?.required?.includes(name) ?? false,
      description: typeof schema === "object" ? schema.description : undefined,
      schema,
    })),
    ...Object.entries(headers).map(([name, description]) => ({
      name,
      in: "header",
      description,
      schema: stringSchema,
    })),
  ];
}

import { Config } from "@errand/protocol";
import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The config's input schema, before defaults are applied. */
export const getInputSchema = (): JsonSchema => z.toJSONSchema(Config, { io: "input", target: "draft-7" });

/** The schema for editors. It also accepts the loader's extensions: references, `mcpServers` and `x-` keys. */
export function createEditorSchema(): JsonSchema {
  const referenceSchema = { type: "string", pattern: "\\$\\{.+\\}" } as const;
  const schema = z.toJSONSchema(Config, {
    io: "input",
    target: "draft-7",
    override({ jsonSchema }) {
      const { description, default: defaultValue, ...rules } = jsonSchema;
      const rejectsReferences =
        rules.enum || rules.format || ["number", "integer", "boolean"].includes(String(rules.type));
      if (!rejectsReferences) return;
      for (const rule of Object.keys(rules)) delete jsonSchema[rule];
      jsonSchema.anyOf = [rules, referenceSchema];
    },
  });
  return {
    ...schema,
    title: "Errand configuration",
    properties: {
      $schema: { type: "string" },
      ...schema.properties,
      mcpServers: {
        description: "Servers as Claude Desktop and Cursor write them; read like `servers`",
        type: "object",
        additionalProperties: { type: "object" },
      },
    },
    patternProperties: { "^x-": { description: "Ignored; use it to define YAML anchors" } },
  };
}

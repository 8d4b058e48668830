import { z } from "zod";

export const ToolKind = z.enum(["read", "write"]);
export type ToolKind = z.infer<typeof ToolKind>;

export const ApprovalMode = z.enum(["auto", "ask"]);
export type ApprovalMode = z.infer<typeof ApprovalMode>;

export const ToolSettings = z.strictObject({
  enabled: z.boolean().optional(),
  kind: ToolKind.optional().describe("Default: read if the server marks the tool readOnlyHint, else write"),
  approval: ApprovalMode.optional().describe("Default: auto for reads, ask for writes"),
  repeatable: z
    .boolean()
    .optional()
    .describe("Whether a run may repeat an identical write. Default: the preset's value, else the idempotentHint"),
});
export type ToolSettings = z.infer<typeof ToolSettings>;

export const ToolPolicy = z.object({
  enabled: z.boolean(),
  kind: ToolKind,
  approval: ApprovalMode,
  repeatable: z.boolean().describe("Whether a run may repeat an identical write"),
});
export type ToolPolicy = z.infer<typeof ToolPolicy>;

export function getToolSettings(
  { tools }: { tools?: Record<string, ToolSettings> },
  name: string,
): ToolSettings | undefined {
  return tools && Object.hasOwn(tools, name) ? tools[name] : undefined;
}

/** Precedence: the tool's setting, then the server's, then the default for the tool's kind. */
export function resolveToolPolicy(
  server: { approval?: ApprovalMode; tools?: Record<string, ToolSettings> },
  tool: { name: string; readOnly: boolean; repeatable?: boolean },
): ToolPolicy {
  const toolSettings = getToolSettings(server, tool.name);
  const kind = toolSettings?.kind ?? (tool.readOnly ? "read" : "write");
  return {
    enabled: toolSettings?.enabled ?? true,
    kind,
    approval: toolSettings?.approval ?? server.approval ?? (kind === "read" ? "auto" : "ask"),
    repeatable: toolSettings?.repeatable ?? tool.repeatable ?? false,
  };
}

import {
  getToolSettings,
  parseExactJson,
  parseSchemaJson,
  resolveToolPolicy,
  type ServerConfig,
  type ServerTools,
  type Tool,
  type Warning,
} from "@errand/protocol";
import { z } from "zod";
import { type CorrectedSettings, correctToolSettings } from "../correct-tool-settings.ts";
import type { Preset } from "../presets/index.ts";
import type { SecretRedactor } from "../secret-redactor.ts";

const Hint = z.boolean().optional().catch(undefined);

/** Only the fields that Errand uses, so that an invalid field elsewhere, such as `outputSchema`, has no effect. */
const ToolDefinition = z.object({
  name: z.string().min(1),
  title: z.string().optional().catch(undefined),
  description: z.string().optional().catch(undefined),
  inputSchema: z.record(z.string(), z.unknown()).nullish(),
  annotations: z.object({ readOnlyHint: Hint, idempotentHint: Hint }).optional().catch(undefined),
});

const REDACTED_FIELDS = new Set(["description", "title", "default", "example"]);

export interface ToolListSource {
  server: string;
  preset?: Preset;
  redactor: SecretRedactor;
}

/** One version of a server's tool list. The instance is reused while the server lists the same tools. */
export class ServerToolList {
  /** By name. Each `kind` and `repeatable` is the server's or the preset's, before any setting. */
  readonly tools = new Map<string, Tool>();
  readonly #source: ToolListSource;
  readonly #json: string;
  readonly #warnings: Warning[] = [];
  readonly #correctedSettings = new WeakMap<ServerConfig, CorrectedSettings>();
  #enabledToolsCache?: { server: ServerConfig; settings: string; enabledTools: ServerTools };

  static from(definitions: unknown[], source: ToolListSource, previous?: ServerToolList): ServerToolList {
    const json = JSON.stringify(definitions);
    return previous && previous.#json === json ? previous : new ServerToolList(json, source);
  }

  private constructor(json: string, source: ToolListSource) {
    this.#source = source;
    this.#json = json;
    const { redactor } = source;
    // Names are not redacted: a password such as "postgres" must not rename the tool `postgres_query`.
    const redactValue = (key: string, value: unknown) =>
      typeof value === "string" && REDACTED_FIELDS.has(key) ? redactor.redact(value) : value;
    const redactedJson = redactor.redact(json) === json ? json : JSON.stringify(parseExactJson(json), redactValue);
    const definitions = parseSchemaJson(redactedJson) as unknown[];
    for (const [index, definition] of definitions.entries()) this.#addTool(definition, index);
  }

  /** The enabled tools under these settings: the same object until the settings change. */
  getEnabledTools(server: ServerConfig): ServerTools {
    if (this.#enabledToolsCache?.server === server) return this.#enabledToolsCache.enabledTools;
    const settings = JSON.stringify(server.tools ?? {});
    const enabledTools =
      this.#enabledToolsCache?.settings === settings
        ? this.#enabledToolsCache.enabledTools
        : this.#applySettings(server);
    this.#enabledToolsCache = { server, settings, enabledTools };
    return enabledTools;
  }

  /** `config`, with the restrictions under misspelled tool names applied to this list's tools. */
  correctSettings(config: ServerConfig): CorrectedSettings {
    return this.#correctedSettings.getOrInsertComputed(config, () =>
      correctToolSettings(this.#source.server, config, [...this.tools.keys()]),
    );
  }

  #addTool(definition: unknown, index: number): void {
    const { server, preset } = this.#source;
    const { data: tool, error } = ToolDefinition.safeParse(definition);
    if (!tool) {
      const field = error.issues[0]?.path.join(".") || "definition";
      const message = `Tool ${index + 1} of server "${server}" was left out: its ${field} is malformed.`;
      this.#warnings.push({ code: "tool_unusable", message });
      return;
    }
    if (this.tools.has(tool.name)) return;
    const advice = preset?.getToolAdvice?.(tool.name) ?? {};
    this.tools.set(tool.name, {
      server,
      name: tool.name,
      description: advice.description ?? tool.description ?? tool.title ?? "",
      inputSchema: tool.inputSchema ?? { type: "object" },
      shownSchema: advice.shownSchema,
      kind: (advice.readOnly ?? tool.annotations?.readOnlyHint) ? "read" : "write",
      core: advice.core,
      idempotent: advice.idempotent ?? tool.annotations?.idempotentHint,
      repeatable: advice.repeatable,
      sequential: preset?.exclusiveSession,
    });
  }

  #applySettings(originalConfig: ServerConfig): ServerTools {
    const { config, unknownNames } = this.correctSettings(originalConfig);
    const { server, preset } = this.#source;
    const tools = [...this.tools.values()].flatMap((tool) => {
      const { enabled, kind } = getToolPolicy(config, tool);
      if (!enabled) return [];
      const repeatable = getToolSettings(config, tool.name)?.repeatable ?? tool.repeatable;
      return kind === tool.kind && repeatable === tool.repeatable ? tool : { ...tool, kind, repeatable };
    });
    const unknownToolWarnings = [...unknownNames].map(([name, closestNames]) => {
      const effect =
        closestNames.length > 0
          ? `its restrictions apply to "${closestNames.join('", "')}"`
          : "the settings for it have no effect";
      return { code: "tool_not_found", message: `Server "${server}" has no tool named "${name}", so ${effect}.` };
    });
    return { server, tools, notes: preset?.notes, warnings: [...this.#warnings, ...unknownToolWarnings] };
  }
}

/** `tool` must come from `ServerToolList.tools`, where no setting has overridden `kind`. */
export const getToolPolicy = (server: ServerConfig, tool: Tool) =>
  resolveToolPolicy(server, {
    name: tool.name,
    readOnly: tool.kind === "read",
    repeatable: tool.repeatable ?? tool.idempotent,
  });

import type { ServerConfig } from "@errand/protocol";
import type { Preset } from "../presets/index.ts";
import type { ServerAccess } from "../server-access.ts";

export interface TransportOptions extends ServerAccess {
  server: ServerConfig;
  preset?: Preset;
  redact(text: string): string;
  onStderr(line: string): void;
  onCrash(reason: string): void;
  onToolsChanged(): void;
}

import type { Outcome } from "./jobs.ts";

export interface ContenderOptions {
  model: { base_url: string; api_key?: string; default: string };
  notion: { command: string; args: string[]; env: Record<string, string> };
  /** The hand-picked tools. Default: all of the server's tools. */
  tools?: string[];
}

export interface Contender {
  run(prompt: string): Promise<Outcome>;
  close(): Promise<unknown>;
}

export const MAX_STEPS = 12;

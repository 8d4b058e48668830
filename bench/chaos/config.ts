import type { Gateway, StdioCommand } from "../../packages/testkit/src/index.ts";

export const LEASE_S = 2;
/** Tells the gateway which config version the requesting worker has. */
export const VERSION_HEADER = "x-config-version";
export const FALLBACK_MODELS = ["mock/fallback-a", "mock/fallback-b", "mock/fallback-c"];

export const getFallbackModel = (version: number) => FALLBACK_MODELS[version % FALLBACK_MODELS.length];
export const isArchiveEnabled = (version: number): boolean => version % 2 === 0;

export interface Endpoints {
  gateway: Gateway;
  statelessUrl: string;
  statefulUrl: string;
  gatedUrl: string;
  stdioCommand: StdioCommand & { env: Record<string, string> };
}

export type ServerName = keyof ReturnType<typeof createConfig>["servers"];

/** Each `version` changes the URL of `gated`, the fallback model, and whether `plain.archive` is enabled. */
export function createConfig(version: number, endpoints: Endpoints) {
  const { gateway, statelessUrl, statefulUrl, gatedUrl, stdioCommand } = endpoints;
  const timeout_s = 3;
  return {
    model: { ...gateway.config, fallbacks: [getFallbackModel(version)], headers: { [VERSION_HEADER]: `${version}` } },
    worker: { lease_s: LEASE_S, concurrency: 100 },
    network: { allow: ["127.0.0.1"] },
    servers: {
      plain: {
        url: statelessUrl,
        approval: "auto",
        timeout_s,
        tools: { archive: { enabled: isArchiveEnabled(version) } },
      },
      gated: { url: gatedUrl, timeout_s },
      session: { url: statefulUrl, approval: "auto", timeout_s },
      gated_session: { url: statefulUrl, timeout_s },
      child: { ...stdioCommand, approval: "auto", shared: true, timeout_s },
      gated_child: { ...stdioCommand, timeout_s },
    },
  };
}

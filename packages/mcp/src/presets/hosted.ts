import type { Preset } from "./preset.ts";

const createHeaderFactory = (scheme: string) => (token: string) => ({
  headers: { Authorization: `${scheme} ${token}` },
});

/** The vendors' own servers, as their documentation describes them. */
export const HOSTED_PRESETS: readonly Preset[] = [
  {
    id: "notion-hosted",
    name: "Notion (hosted)",
    service: "notion",
    recommended: true,
    selfHosted: false,
    auth: ["oauth"],
    requires: "Sign in through the browser. The hosted server takes no integration token.",
    server: { url: "https://mcp.notion.com/mcp" },
  },
  {
    id: "linear",
    name: "Linear",
    service: "linear",
    recommended: true,
    selfHosted: false,
    auth: ["oauth", "token"],
    requires: "Sign in through the browser, or give a Linear API key.",
    server: { url: "https://mcp.linear.app/mcp" },
    createTokenSettings: createHeaderFactory("Bearer"),
  },
  {
    id: "ramp",
    name: "Ramp",
    service: "ramp",
    recommended: false,
    selfHosted: false,
    auth: ["oauth", "oauth_client"],
    requires:
      "Ramp must put this install's exact redirect URI on its allowlist before anyone can sign in. " +
      "An idle session expires after 24 hours, or after a week if it only reads.",
    server: { url: "https://mcp.ramp.com/mcp" },
  },
  {
    id: "figma",
    name: "Figma",
    service: "figma",
    recommended: false,
    selfHosted: false,
    auth: ["oauth_client"],
    requires:
      "Figma admits only OAuth clients in its catalog (scope mcp:connect) and answers 403 to any other registration. " +
      "Without one, use the desktop app's server, http://127.0.0.1:3845/mcp, from the config file.",
    server: { url: "https://mcp.figma.com/mcp" },
  },
  {
    id: "github",
    name: "GitHub",
    service: "github",
    recommended: true,
    selfHosted: false,
    auth: ["token", "oauth_client"],
    requires:
      "A personal access token, or your own OAuth app: GitHub has no dynamic client registration. " +
      "The headers X-MCP-Readonly and X-MCP-Toolsets narrow the tools.",
    server: { url: "https://api.githubcopilot.com/mcp/" },
    createTokenSettings: createHeaderFactory("Bearer"),
  },
  {
    id: "sentry",
    name: "Sentry",
    service: "sentry",
    recommended: true,
    selfHosted: false,
    auth: ["oauth", "token"],
    requires: "Sign in through the browser, or give a Sentry token, which is sent as Sentry-Bearer.",
    server: { url: "https://mcp.sentry.dev/mcp" },
    createTokenSettings: createHeaderFactory("Sentry-Bearer"),
  },
  {
    id: "stripe",
    name: "Stripe",
    service: "stripe",
    recommended: true,
    selfHosted: false,
    auth: ["oauth", "token"],
    requires: "Sign in through the browser, or give an API key. Stripe's documentation says which key types it takes.",
    server: { url: "https://mcp.stripe.com" },
    createTokenSettings: createHeaderFactory("Bearer"),
  },
  {
    id: "atlassian",
    name: "Atlassian",
    service: "atlassian",
    recommended: true,
    selfHosted: false,
    auth: ["oauth", "token"],
    requires: "Sign in through the browser. An API token works only if the organisation's admin has enabled it.",
    server: { url: "https://mcp.atlassian.com/v1/mcp/authv2" },
    createTokenSettings: createHeaderFactory("Bearer"),
  },
  {
    id: "slack",
    name: "Slack",
    service: "slack",
    recommended: false,
    selfHosted: false,
    auth: ["oauth_client"],
    requires:
      "The client id and secret of your own internal or directory Slack app: Slack has no dynamic client registration.",
    server: { url: "https://mcp.slack.com/mcp" },
  },
];

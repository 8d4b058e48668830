import type { ApprovalMode, AuthType, ConnectionSource, Limits, Role, ToolSettings } from "@errand/protocol";

/** An agent created through the API. Members and connections share its record, so one commit covers any invariant. */
export interface SavedAgent {
  id: string;
  name: string;
  instructions: string | null;
  model: string | null;
  limits: Partial<Limits>;
  members: { key: string; role: Role; added_at: string }[];
  connections: SavedConnection[];
  created_at: string;
  updated_at: string;
}

export interface SavedConnection {
  /** Its credentials are bound to this, so a connection that moves to another URL gets a new one. */
  id: string;
  name: string;
  display_name: string;
  source: ConnectionSource;
  /** An agent has at most one connection for each. */
  service: string;
  transport?: "http" | "sse";
  auth: AuthType;
  /** Encrypted `Credentials`. */
  credentials?: string;
  /** The key that authenticated it. Null before authentication, and after that key is removed from the agent. */
  owner: string | null;
  /** The key that the settings belong to while `owner` is null, between a reconnect and its OAuth sign-in. */
  policy_owner?: string;
  revision: number;
  enabled: boolean;
  shared?: boolean;
  timeout_s?: number;
  approval?: ApprovalMode;
  /** An array of entries, because a tool may be named `__proto__`. */
  tools: [name: string, settings: ToolSettings][];
  created_at: string;
}

export const usesGrant = ({ auth }: Pick<SavedConnection, "auth">): boolean =>
  auth === "oauth" || auth === "client_credentials";

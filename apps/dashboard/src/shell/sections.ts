import type { Me, Scope } from "@errand/protocol";
import { Bot, ChartColumn, Inbox, List, type LucideIcon, Plus, Shield } from "lucide-react";
import { hasAnyScope } from "../session/me.ts";

export interface Section {
  label: string;
  path: string;
  icon: LucideIcon;
  /** The key that opens the section when pressed after `g`. */
  shortcutKey: string;
  /** The API key needs at least one of these scopes. If undefined, any key has access. */
  scopes?: Scope[];
}

export const SECTIONS = {
  newRun: { label: "New run", path: "/new", icon: Plus, shortcutKey: "n", scopes: ["run"] },
  runs: { label: "Runs", path: "/runs", icon: List, shortcutKey: "r", scopes: ["run", "approve"] },
  approvals: { label: "Approvals", path: "/approvals", icon: Inbox, shortcutKey: "i", scopes: ["approve"] },
  usage: { label: "Usage", path: "/usage", icon: ChartColumn, shortcutKey: "u", scopes: ["usage"] },
  agents: { label: "Agents", path: "/agents", icon: Bot, shortcutKey: "a" },
  admin: { label: "Admin", path: "/admin", icon: Shield, shortcutKey: "s", scopes: ["admin"] },
} satisfies Record<string, Section>;

export const canOpenSection = (me: Me, { scopes }: Section): boolean => !scopes || hasAnyScope(me, ...scopes);
export const getAccessibleSections = (me: Me): Section[] =>
  Object.values(SECTIONS).filter((section) => canOpenSection(me, section));

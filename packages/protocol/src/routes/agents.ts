import { z } from "zod";
import { AgentChange, AgentView, Member, NewAgent, Role, ToolUsage } from "../governance/agents.ts";
import { createPageSchema, defineRoutes, PageQuery } from "./route.ts";
import { DayOrTime } from "./runs.ts";

/** Any key passes the scope check; authorization depends on the caller's role in the agent. */
const agentRouteDefaults = { scope: "key", tag: "Agents" } as const;

export const AGENT_ROUTES = defineRoutes({
  createAgent: {
    method: "post",
    path: "/v1/agents",
    scope: ["agents"],
    tag: "Agents",
    summary: "Create an agent",
    body: NewAgent,
    response: AgentView,
    status: 201,
  },
  listAgents: {
    ...agentRouteDefaults,
    method: "get",
    path: "/v1/agents",
    summary: "List the caller's agents, newest first and then the config file's",
    query: PageQuery,
    response: createPageSchema(AgentView),
  },
  getAgent: {
    ...agentRouteDefaults,
    method: "get",
    path: "/v1/agents/:id",
    summary: "Read an agent",
    response: AgentView,
  },
  updateAgent: {
    ...agentRouteDefaults,
    method: "patch",
    path: "/v1/agents/:id",
    summary: "Change an agent",
    description: "Requires the role edit. Only an admin may raise a limit above the config file's.",
    body: AgentChange,
    response: AgentView,
  },
  deleteAgent: {
    ...agentRouteDefaults,
    method: "delete",
    path: "/v1/agents/:id",
    summary: "Delete an agent, with its connections and their credentials",
    description: "Requires the role full.",
    status: 204,
  },
  listMembers: {
    ...agentRouteDefaults,
    method: "get",
    path: "/v1/agents/:id/members",
    summary: "List an agent's members",
    response: createPageSchema(Member),
  },
  setMember: {
    ...agentRouteDefaults,
    method: "put",
    path: "/v1/agents/:id/members/:key",
    summary: "Add a member or change its role",
    description: "Requires the role full.",
    body: z.strictObject({ role: Role }),
    response: Member,
  },
  removeMember: {
    ...agentRouteDefaults,
    method: "delete",
    path: "/v1/agents/:id/members/:key",
    summary: "Remove a member, and the credentials that it provided",
    description:
      "Requires the role full. The last full member cannot be removed. Cancels the member's open runs of this agent.",
    query: z.strictObject({ keep_runs: z.stringbool().optional().describe("Let those runs finish") }),
    status: 204,
  },
  getToolUsage: {
    ...agentRouteDefaults,
    method: "get",
    path: "/v1/agents/:id/tool-usage",
    summary: "Count an agent's tool calls, over up to 1,000 runs at a time",
    description: "An interact member's own runs; every run for the other roles.",
    query: z.strictObject({ from: DayOrTime.optional(), to: DayOrTime.optional(), cursor: PageQuery.shape.cursor }),
    response: ToolUsage,
  },
});

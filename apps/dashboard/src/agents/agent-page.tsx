import { hasRole } from "@errand/protocol";
import { Play, SearchX } from "lucide-react";
import { Link } from "wouter";
import { AuditLog } from "../admin/audit-log.tsx";
import { getHttpStatus } from "../api/call-api.ts";
import { useApiQuery } from "../api/hooks.ts";
import { Connections } from "../connections/connections.tsx";
import { hasAnyScope, useMe } from "../session/me.ts";
import { Page } from "../ui/page.tsx";
import { EmptyState, QueryResult } from "../ui/states.tsx";
import { Activity } from "./activity.tsx";
import { getAgentPath } from "./agent-path.ts";
import { AgentSettings } from "./agent-settings.tsx";
import { Members } from "./members.tsx";

export function AgentPage({ id, tab = "" }: { id: string; tab?: string }) {
  const me = useMe();
  const query = useApiQuery("getAgent", { params: { id } });
  const agent = getHttpStatus(query.error) === 404 ? undefined : query.data;
  const isApiManaged = agent?.origin === "api";
  const tabs = agent && [
    { tab: "", label: "Tools and access", content: <Connections agent={agent} /> },
    { tab: "activity", label: "Activity", content: <Activity agent={agent} /> },
    ...(isApiManaged ? [{ tab: "members", label: "Members", content: <Members agent={agent} /> }] : []),
    ...(hasRole(agent.role, "edit") ? [{ tab: "audit", label: "Audit log", content: <AuditLog agent={id} /> }] : []),
    { tab: "settings", label: "Settings", content: <AgentSettings agent={agent} /> },
  ];
  const currentTab = tabs?.find((candidate) => candidate.tab === tab) ?? tabs?.[0];
  const runLink = agent && hasAnyScope(me, "run") && (
    <Link href={`/new?agent=${encodeURIComponent(id)}`} className="button">
      <Play />
      Run
    </Link>
  );
  return (
    <Page
      title={agent?.name ?? id}
      parent={{ label: "Agents", path: "/agents" }}
      actions={runLink}
      tabs={tabs?.map((candidate) => ({
        label: candidate.label,
        path: getAgentPath(id, candidate.tab),
        current: candidate === currentTab,
      }))}
    >
      {getHttpStatus(query.error) === 404 ? (
        <EmptyState icon={SearchX} title="There is no such agent">
          It may have been deleted, or this key is not a member.
        </EmptyState>
      ) : (
        <QueryResult query={query}>{() => currentTab?.content}</QueryResult>
      )}
    </Page>
  );
}

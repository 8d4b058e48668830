import { AuditAction, type AuditEntry } from "@errand/protocol";
import { ChevronRight, ScrollText } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { usePaginatedQuery } from "../api/hooks.ts";
import { useDisplayNames } from "../api/names.ts";
import { formatDateTime, toSentenceCase } from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { TextBlock } from "../text/text-block.tsx";
import { Select } from "../ui/form.tsx";
import { DescriptionList, Section } from "../ui/page.tsx";
import { EmptyState, LoadMoreButton, QueryResult } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { useUrlState } from "../ui/url-state.ts";

const ACTION_LABELS: Record<AuditAction, string> = {
  "key.created": "issued the key",
  "key.changed": "changed the key",
  "key.rotated": "rotated the key",
  "key.revoked": "revoked the key",
  "agent.created": "created the agent",
  "agent.changed": "changed the agent",
  "agent.deleted": "deleted the agent",
  "member.set": "set the role of",
  "member.removed": "removed the member",
  "connection.added": "added the connection",
  "connection.changed": "changed the connection",
  "connection.authenticated": "authenticated",
  "connection.removed": "disconnected",
  "tool.changed": "changed a tool of",
  "settings.changed": "changed the connection policy",
  "approval.approved": "approved",
  "approval.denied": "denied",
};

export function AuditLog({ agent }: { agent?: string }) {
  const [urlState, updateUrlState] = useUrlState(["action"]);
  const action = AuditAction.options.find((option) => option === urlState.action);
  const query = usePaginatedQuery("listAudit", { query: { agent, action, limit: 100 } });
  const actionFilter = (
    <Select
      label="Action"
      value={action ?? ""}
      options={[["", "Any action"], ...AuditAction.options.map((option) => [option, toSentenceCase(option)] as const)]}
      onChange={(next) => updateUrlState({ action: next })}
    />
  );
  return (
    <Section title="Audit log" description="Who changed or approved what, newest first." actions={actionFilter}>
      <QueryResult query={query}>
        {({ pages }) => {
          const entries = pages.flatMap((page) => page.data);
          if (entries.length === 0)
            return (
              <EmptyState
                icon={ScrollText}
                title={query.hasNextPage ? "Nothing among the latest entries" : "Nothing is recorded"}
              />
            );
          return (
            <ol className="card timeline">
              {entries.map((entry) => (
                <AuditEntryRow key={entry.id} entry={entry} />
              ))}
            </ol>
          );
        }}
      </QueryResult>
      <LoadMoreButton query={query} />
    </Section>
  );
}

function AuditEntryRow({ entry: { actor, actor_name, action, target, agent, at, detail } }: { entry: AuditEntry }) {
  const names = useDisplayNames();
  const [open, setOpen] = useState(false);
  const subject = action.startsWith("agent.")
    ? names.agent(target)
    : /^(key|member)\./.test(action)
      ? names.key(target)
      : action.startsWith("approval.")
        ? `${detail.server}.${detail.tool}`
        : target;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className="step no-track">
          <ChevronRight className="chevron" />
          <span>
            <strong>{formatLabel(actor_name)}</strong> <span className="muted">{ACTION_LABELS[action]}</span>{" "}
            {action !== "settings.changed" && <bdi>{formatLabel(subject, 60)}</bdi>}
            {agent && !action.startsWith("agent.") && (
              <span className="muted">
                {" "}
                in <bdi>{formatLabel(names.agent(agent), 60)}</bdi>
              </span>
            )}
          </span>
          <span className="number muted">
            <RelativeTime time={at} />
          </span>
        </summary>
        {open && (
          <div className="step-details stack">
            <DescriptionList
              className="description-list inline"
              rows={{
                Time: formatDateTime(at),
                Key: actor,
                Agent: agent && names.agent(agent),
                Run: action.startsWith("approval.") ? <Link href={`/runs/${target}`}>{target}</Link> : null,
              }}
            />
            {Object.keys(detail).length > 0 && <TextBlock strict label="Details" value={detail} />}
          </div>
        )}
      </details>
    </li>
  );
}

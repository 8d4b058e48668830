import type { ConnectionView, Role, ToolChange, ToolView } from "@errand/protocol";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { callApi } from "../api/call-api.ts";
import { useApiMutation } from "../api/hooks.ts";
import { useMe } from "../session/me.ts";
import { formatCount, formatPlural } from "../text/format.ts";
import { escapeHiddenCharacters, formatLabel } from "../text/hidden-characters.ts";
import { Select, Switch } from "../ui/form.tsx";
import { ErrorAlert, QueryResult } from "../ui/states.tsx";
import { useIncrementalList } from "../ui/table.tsx";

const APPROVAL_OPTIONS = [
  ["auto", "Run automatically"],
  ["ask", "Always ask"],
] as const;

export function Tools({ connection, role }: { connection: ConnectionView; role: Role }) {
  const client = useQueryClient();
  const params = { id: connection.agent, name: connection.name };
  const isOwner = connection.owner === useMe().id;
  const canTighten = isOwner || (role === "full" && connection.origin === "api");
  const [search, setSearch] = useState("");

  // Listing tools makes a worker query the MCP server, so refetch only when `connection.approval` changes.
  const queryKey = ["tools", params, connection.approval];
  const query = useQuery({
    queryKey,
    queryFn: async ({ signal }) => (await callApi("listTools", { params, signal })).data,
    refetchOnWindowFocus: false,
    gcTime: 0,
    meta: { expensive: true },
  });
  const updateMutation = useMutation({
    mutationFn: ({ tool, ...body }: ToolChange & { tool: string }) =>
      callApi("updateTool", { params: { ...params, tool }, body }),
    onSuccess: (updatedTool) =>
      client.setQueryData<ToolView[]>(queryKey, (tools) =>
        tools?.map((tool) => (tool.name === updatedTool.name ? updatedTool : tool)),
      ),
  });
  const allowAllMutation = useApiMutation((checked: boolean) =>
    callApi("updateConnection", { params, body: { approval: checked ? "auto" : null } }),
  );

  return (
    <div className="tools stack">
      {(isOwner || (canTighten && connection.approval === "auto")) && (
        <div className="actions">
          <Switch
            label="Always allow this server"
            checked={connection.approval === "auto"}
            onChange={allowAllMutation.mutate}
          />
          <p className="grow">
            <strong>Always allow this server.</strong>{" "}
            <span className="muted">
              Its writes run without asking, tools that it adds later too. A tool's own setting wins.
            </span>
          </p>
        </div>
      )}
      {!isOwner && connection.origin === "api" && (
        <p className="muted">
          {canTighten
            ? "You can disable tools and require approvals. Only the member who authenticated this connection can undo that."
            : "Only the member who authenticated this connection can change its tools. A full member can restrict them."}
        </p>
      )}
      <ErrorAlert error={updateMutation.error ?? allowAllMutation.error} />
      <QueryResult query={query}>
        {(tools) => (
          <>
            {tools.length === 0 && <p className="muted">This server offers no tools.</p>}
            {tools.length > 12 && (
              <input
                type="search"
                aria-label="Find a tool"
                placeholder="Find a tool"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
              />
            )}
            {(["write", "read"] as const).map((kind) => (
              <ToolGroup
                key={kind}
                kind={kind}
                tools={tools.filter(
                  (tool) => tool.kind === kind && tool.name.toLowerCase().includes(search.toLowerCase()),
                )}
                canLoosen={isOwner}
                onChange={canTighten ? updateMutation.mutate : undefined}
              />
            ))}
          </>
        )}
      </QueryResult>
    </div>
  );
}

interface ToolGroupProps {
  kind: ToolView["kind"];
  tools: ToolView[];
  canLoosen: boolean;
  onChange?(updateMutation: ToolChange & { tool: string }): void;
}

function ToolGroup({ kind, tools, canLoosen, onChange }: ToolGroupProps) {
  const { visibleItems, showMoreButton } = useIncrementalList(tools);
  if (tools.length === 0) return null;
  return (
    <div>
      <h4>{formatPlural(tools.length, `${kind} tool`)}</h4>
      <ul>
        {visibleItems.map(({ name: tool, description, tokens, enabled, approval }) => (
          <li key={tool} className="tool">
            {onChange && (
              <Switch
                label={`Enable ${tool}`}
                checked={enabled}
                disabled={!enabled && !canLoosen}
                onChange={(checked) => onChange({ tool, enabled: checked })}
              />
            )}
            <div className="grow">
              <div className="mono">{escapeHiddenCharacters(tool)}</div>
              <div className="truncate muted" title={formatLabel(description, 1000)}>
                {formatLabel(description)}
              </div>
            </div>
            <span className="number muted desktop-only">{formatCount(tokens)} tokens</span>
            {onChange ? (
              <Select
                label={`Approval of ${tool}`}
                value={approval}
                options={APPROVAL_OPTIONS}
                disabled={!enabled || (approval === "ask" && !canLoosen)}
                onChange={(mode) => onChange({ tool, approval: mode })}
              />
            ) : (
              <span className="badge">{enabled ? (approval === "ask" ? "Always asks" : "Automatic") : "Off"}</span>
            )}
          </li>
        ))}
      </ul>
      {showMoreButton}
    </div>
  );
}

import { Bot, Plus } from "lucide-react";
import { Link, useLocation } from "wouter";
import { callApi } from "../api/call-api.ts";
import { useAgents } from "../api/names.ts";
import { hasAnyScope, useMe } from "../session/me.ts";
import { toSentenceCase } from "../text/format.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, getFormText } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { EmptyState, QueryResult } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { getAgentPath } from "./agent-path.ts";

export function AgentsPage() {
  return (
    <Page title="Agents" actions={hasAnyScope(useMe(), "agents") && <NewAgentButton />}>
      <QueryResult query={useAgents()}>
        {(agents) =>
          agents.length === 0 ? (
            <EmptyState icon={Bot} title="No agents yet">
              An agent has instructions, a model and its own connections. You see those of which this key is a member.
            </EmptyState>
          ) : (
            <Table
              label="Agents"
              rows={agents}
              getRowKey={({ id }) => id}
              columns={[
                {
                  title: "Agent",
                  renderCell: ({ id, name, origin }) => (
                    <span className="actions">
                      <Link href={getAgentPath(id)} className="row-link">
                        {name}
                      </Link>
                      {origin === "config" && <span className="badge">Config file</span>}
                    </span>
                  ),
                },
                {
                  title: "Servers",
                  renderCell: ({ servers }) => servers.join(", ") || <span className="muted">None</span>,
                },
                {
                  title: "Model",
                  renderCell: ({ model }) => <span className="muted">{model}</span>,
                  className: "desktop-only",
                },
                { title: "Your role", renderCell: ({ role }) => toSentenceCase(role), className: "desktop-only" },
              ]}
            />
          )
        }
      </QueryResult>
    </Page>
  );
}

function NewAgentButton() {
  const [, navigate] = useLocation();
  const createAgent = (form: FormData) =>
    callApi("createAgent", {
      body: {
        name: getFormText(form, "name") ?? "",
        id: getFormText(form, "id"),
        instructions: getFormText(form, "instructions"),
      },
    });
  return (
    <ConfirmButton
      label={
        <>
          <Plus />
          New agent
        </>
      }
      className="primary"
      title="New agent"
      submitLabel="Create agent"
      action={createAgent}
      onSuccess={({ id }) => navigate(getAgentPath(id))}
    >
      <Field label="Name">
        <input name="name" required maxLength={100} />
      </Field>
      {hasAnyScope(useMe(), "admin") && (
        <Field label="Id" hint="Optional. What requests call it, such as weekly-digest.">
          <input name="id" maxLength={40} />
        </Field>
      )}
      <Field label="Instructions" hint="Optional. The model reads them in every run.">
        <textarea name="instructions" rows={4} />
      </Field>
    </ConfirmButton>
  );
}

import { type AgentView, DEFAULT_AGENT, type RunRequest } from "@errand/protocol";
import { Bot, Play } from "lucide-react";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { callApi, createIdempotencyHeaders } from "../api/call-api.ts";
import { useApiMutation, useApiQuery } from "../api/hooks.ts";
import { useAgents } from "../api/names.ts";
import { formatUsd } from "../text/format.ts";
import { TextBlock } from "../text/text-block.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Checkbox, createSubmitHandler, Field, getCheckedValues, getFormNumber, getFormText } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { EmptyState, ErrorAlert, QueryResult } from "../ui/states.tsx";
import { Status } from "../ui/status.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { buildCurlCommand } from "./curl.ts";

export function NewRunPage() {
  return (
    <Page title="New run" width="narrow">
      <QueryResult query={useAgents()}>
        {(agents) =>
          agents[0] ? (
            <RunForm agents={agents} defaultAgent={agents.find(({ id }) => id === DEFAULT_AGENT) ?? agents[0]} />
          ) : (
            <EmptyState icon={Bot} title="This key has no agent to run">
              Ask an agent's owner to add it as a member.
            </EmptyState>
          )
        }
      </QueryResult>
    </Page>
  );
}

function readRequest(form: FormData, agent: AgentView, excludedServers: string[]): RunRequest {
  const maxCost = getFormNumber(form, "max_cost_usd");
  const webhook = getFormText(form, "webhook");
  const flags = getCheckedValues(form, "flag");
  return {
    prompt: String(form.get("prompt") ?? ""),
    agent: agent.id,
    // A run fails if a server listed in `servers` is down, so the field is set only to exclude servers.
    servers: excludedServers.length > 0 ? agent.servers.filter((name) => !excludedServers.includes(name)) : undefined,
    dry_run: flags.includes("dry_run") || undefined,
    read_only: flags.includes("read_only") || undefined,
    system: getFormText(form, "system"),
    model: getFormText(form, "model"),
    customer: getFormText(form, "customer"),
    limits: maxCost === undefined ? undefined : { max_cost_usd: maxCost },
    webhook: webhook === undefined ? undefined : { url: webhook },
  };
}

function RunForm({ agents, defaultAgent }: { agents: AgentView[]; defaultAgent: AgentView }) {
  const [, navigate] = useLocation();
  const [urlState, updateUrlState] = useUrlState(["agent"]);
  const agent = agents.find(({ id }) => id === urlState.agent) ?? defaultAgent;
  const connections = useApiQuery("listConnections", { params: { id: agent.id } }).data?.data;
  const [form, setForm] = useState(() => new FormData());
  const [excludedServers, setExcludedServers] = useState<string[]>([]);
  const request = readRequest(form, agent, excludedServers);
  const curl = buildCurlCommand(location.origin, request);

  // An unchanged request reuses its idempotency key, so resubmitting after a lost response creates no second run.
  const lastSubmission = useRef({ curl: "", headers: createIdempotencyHeaders() });
  const submitMutation = useApiMutation(
    () => {
      if (lastSubmission.current.curl !== curl) lastSubmission.current = { curl, headers: createIdempotencyHeaders() };
      return callApi("createRun", { body: request, headers: lastSubmission.current.headers });
    },
    (run) => navigate(`/runs/${run.id}`),
  );

  return (
    <form
      className="stack gap-large"
      onSubmit={createSubmitHandler(() => submitMutation.isPending || submitMutation.mutate())}
      onChange={(event) => setForm(new FormData(event.currentTarget))}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.metaKey || event.ctrlKey)) event.currentTarget.requestSubmit();
      }}
    >
      <Field label="Prompt">
        <textarea
          name="prompt"
          className="prompt"
          rows={6}
          required
          // biome-ignore lint/a11y/noAutofocus: the prompt is the page's primary input
          autoFocus
          placeholder="What should the agent do?"
        />
      </Field>
      <div className="columns">
        <Field label="Agent" hint={`${agent.model}, up to ${formatUsd(agent.limits.max_cost_usd)} a run`}>
          <select
            value={agent.id}
            onChange={(event) => {
              updateUrlState({ agent: event.target.value });
              setExcludedServers([]);
            }}
          >
            {agents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        <fieldset>
          <legend>Servers</legend>
          {agent.servers.length === 0 && <p className="muted">None connected, so the model has no tools.</p>}
          {agent.servers.map((name) => {
            const status = connections?.find((connection) => connection.name === name)?.status;
            return (
              <div key={name} className="actions">
                <Checkbox
                  label={name}
                  checked={!excludedServers.includes(name)}
                  onChange={({ target }) =>
                    setExcludedServers(
                      target.checked ? excludedServers.filter((other) => other !== name) : [...excludedServers, name],
                    )
                  }
                />
                {status && status !== "connected" && status !== "untested" && <Status status={status} />}
              </div>
            );
          })}
        </fieldset>
        <Checkbox name="flag" value="dry_run" label="Dry run" hint="Writes are recorded and not sent." />
        <Checkbox name="flag" value="read_only" label="Read only" hint="Write tools are not offered at all." />
      </div>
      <details className="disclosure">
        <summary>More options</summary>
        <div className="stack">
          <Field label="Extra instructions">
            <textarea name="system" rows={2} />
          </Field>
          <div className="columns">
            <Field label="Model">
              <input name="model" placeholder={agent.model} />
            </Field>
            <Field label="Cost limit in USD">
              <input name="max_cost_usd" type="number" step="any" placeholder={String(agent.limits.max_cost_usd)} />
            </Field>
            <Field label="Customer" hint="A label for the usage ledger.">
              <input name="customer" />
            </Field>
            <Field label="Webhook URL">
              <input name="webhook" inputMode="url" placeholder="https://" />
            </Field>
          </div>
        </div>
      </details>
      <ErrorAlert error={submitMutation.error} />
      <div className="actions">
        <button
          type="submit"
          className="button primary"
          disabled={submitMutation.isPending}
          title="Ctrl+Enter or ⌘+Enter"
        >
          <Play />
          {request.dry_run ? "Start dry run" : "Start run"}
        </button>
        <CopyButton showLabel label="Copy as curl" text={curl} />
      </div>
      <TextBlock label="Command" value={curl} />
    </form>
  );
}

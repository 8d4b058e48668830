import { type AgentView, hasRole, type Limits } from "@errand/protocol";
import { useLocation } from "wouter";
import { callApi } from "../api/call-api.ts";
import { useApiMutation } from "../api/hooks.ts";
import { TextBlock } from "../text/text-block.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { createSubmitHandler, Field, getFormNumber, getFormText } from "../ui/form.tsx";
import { DescriptionList, Section } from "../ui/page.tsx";
import { Alert, ErrorAlert } from "../ui/states.tsx";

const LIMIT_FIELDS: [keyof Limits, string][] = [
  ["max_steps", "Model replies"],
  ["max_tool_calls", "Tool calls"],
  ["timeout_s", "Active seconds"],
  ["max_cost_usd", "Cost in USD"],
];

export function AgentSettings({ agent }: { agent: AgentView }) {
  if (agent.origin === "api" && hasRole(agent.role, "edit")) return <SettingsForm agent={agent} />;
  const limits = Object.fromEntries(LIMIT_FIELDS.map(([name, label]) => [`${label} a run`, agent.limits[name]]));
  return (
    <div className="stack form-width">
      <Alert variant="info">
        {agent.origin === "config"
          ? "This agent comes from the config file. Change it there."
          : "Changing this agent needs the role edit."}
      </Alert>
      <DescriptionList
        className="description-list card padded"
        rows={{ Id: agent.id, Model: agent.model, ...limits }}
      />
      {agent.instructions && <TextBlock prose label="Instructions" value={agent.instructions} />}
    </div>
  );
}

function SettingsForm({ agent }: { agent: AgentView }) {
  const [, navigate] = useLocation();
  const params = { id: agent.id };
  const saveMutation = useApiMutation((form: FormData) =>
    callApi("updateAgent", {
      params,
      body: {
        name: getFormText(form, "name"),
        instructions: getFormText(form, "instructions") ?? null,
        model: getFormText(form, "model") ?? null,
        limits: Object.fromEntries(LIMIT_FIELDS.map(([name]) => [name, getFormNumber(form, name)])),
      },
    }),
  );
  return (
    <div className="stack gap-large form-width">
      <form className="stack" onSubmit={createSubmitHandler(saveMutation.mutate)} onChange={saveMutation.reset}>
        <Field
          label="Name"
          hint={
            <>
              Requests call it <code>{agent.id}</code>.
            </>
          }
        >
          <input name="name" required maxLength={100} defaultValue={agent.name} />
        </Field>
        <Field label="Instructions">
          <textarea name="instructions" rows={7} defaultValue={agent.instructions ?? ""} />
        </Field>
        <Field label="Model" hint="Leave it empty for the config file's default.">
          <input name="model" defaultValue={agent.own.model ?? ""} placeholder={agent.own.model ? "" : agent.model} />
        </Field>
        <fieldset className="columns four-columns">
          <legend>Limits for one run</legend>
          {LIMIT_FIELDS.map(([name, label]) => (
            <Field key={name} label={label}>
              <input
                name={name}
                type="number"
                min={0}
                step="any"
                defaultValue={agent.own.limits[name]}
                placeholder={name in agent.own.limits ? "Default" : String(agent.limits[name])}
              />
            </Field>
          ))}
        </fieldset>
        <ErrorAlert error={saveMutation.error} />
        <div className="actions">
          <button type="submit" className="button primary" disabled={saveMutation.isPending}>
            Save changes
          </button>
          <span role="status" className="muted">
            {saveMutation.isSuccess && "Saved"}
          </span>
        </div>
      </form>
      {agent.role === "full" && (
        <div className="card padded">
          <Section
            title="Delete this agent"
            description="Its connections and their credentials go with it. Its runs are kept."
            actions={
              <ConfirmButton
                label="Delete"
                title={`Delete ${agent.name}?`}
                submitLabel="Delete agent"
                danger
                action={() => callApi("deleteAgent", { params })}
                onSuccess={() => navigate("/agents")}
              >
                <p>This cannot be undone, and its id cannot be used again.</p>
              </ConfirmButton>
            }
          />
        </div>
      )}
    </div>
  );
}

import type { PresetView, Settings } from "@errand/protocol";
import { callApi } from "../api/call-api.ts";
import { useApiMutation, useApiQuery } from "../api/hooks.ts";
import { usePresets } from "../connections/add-connection.tsx";
import { Checkbox, createSubmitHandler, Field, getCheckedValues, getFormLines } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { ErrorAlert, QueryResult } from "../ui/states.tsx";

const INSTALL_OPTIONS: [Settings["install"], string, string][] = [
  ["any", "Anything", "Every preset, and any address if custom servers are on."],
  ["recommended", "Approved and recommended", "What is approved below, and the recommended presets."],
  ["approved", "Approved only", "Nothing but what is approved below."],
];

export function ConnectionPolicy() {
  const query = useApiQuery("getSettings", {});
  const presets = usePresets();
  // The form's inputs are uncontrolled, so they must not be initialized from stale cached settings.
  const settings = { ...query, data: query.isFetchedAfterMount ? query.data : undefined };
  return (
    <div className="form-width">
      <Section
        title="Connection policy"
        description="Connections that no longer fit stop at once. The config file's servers are not affected."
      >
        <QueryResult query={settings}>
          {(current) => (
            <QueryResult query={presets}>{(list) => <PolicyForm settings={current} presets={list} />}</QueryResult>
          )}
        </QueryResult>
      </Section>
    </div>
  );
}

function PolicyForm({ settings, presets }: { settings: Settings; presets: PresetView[] }) {
  const saveMutation = useApiMutation((form: FormData) =>
    callApi("updateSettings", {
      body: {
        custom_servers: form.has("custom_servers"),
        install: form.get("install") as Settings["install"],
        approved_presets: getCheckedValues(form, "approved_presets"),
        approved_urls: getFormLines(form, "approved_urls"),
      },
    }),
  );
  return (
    <form
      className="card padded stack gap-large"
      onSubmit={createSubmitHandler(saveMutation.mutate)}
      onChange={saveMutation.reset}
    >
      <Checkbox
        name="custom_servers"
        label="Allow custom servers"
        hint="Members can add an MCP server by its URL."
        defaultChecked={settings.custom_servers}
      />
      <fieldset>
        <legend>Members may install</legend>
        {INSTALL_OPTIONS.map(([value, label, hint]) => (
          <Checkbox
            key={value}
            type="radio"
            name="install"
            value={value}
            label={label}
            hint={hint}
            defaultChecked={settings.install === value}
          />
        ))}
      </fieldset>
      <fieldset className="columns">
        <legend>Approved presets</legend>
        {presets.map(({ id, name, recommended }) => (
          <Checkbox
            key={id}
            name="approved_presets"
            value={id}
            label={recommended ? `${name} · recommended` : name}
            defaultChecked={settings.approved_presets.includes(id)}
          />
        ))}
      </fieldset>
      <Field label="Approved URLs" hint="One on each line. A custom server must match exactly.">
        <textarea name="approved_urls" className="mono" rows={3} defaultValue={settings.approved_urls.join("\n")} />
      </Field>
      <ErrorAlert error={saveMutation.error} />
      <div className="actions">
        <button type="submit" className="button primary" disabled={saveMutation.isPending}>
          Save policy
        </button>
        <span role="status" className="muted">
          {saveMutation.isSuccess && "Saved"}
        </span>
      </div>
    </form>
  );
}

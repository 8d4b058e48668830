import type { ConnectionView, PresetView, Settings } from "@errand/protocol";
import { Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { callApi } from "../api/call-api.ts";
import { useAllPages, useApiQuery } from "../api/hooks.ts";
import { Dialog, FormDialog } from "../ui/dialog.tsx";
import { Field, getFormText } from "../ui/form.tsx";
import { Alert, QueryResult } from "../ui/states.tsx";
import { AuthFields, readAuth } from "./auth-fields.tsx";

export const usePresets = () => useAllPages("listPresets", {});

interface AddConnectionProps {
  agent: string;
  connections: ConnectionView[];
  onAdded(connection: ConnectionView): void;
  onClose(): void;
}

export function AddConnectionDialog({ agent, connections, onAdded, onClose }: AddConnectionProps) {
  const presets = usePresets();
  const settings = useApiQuery("getSettings", {}).data;
  const [selection, setSelection] = useState<{ preset?: PresetView }>();

  if (selection) {
    const { preset } = selection;
    const addConnection = (form: FormData) =>
      callApi("addConnection", {
        params: { id: agent },
        body: {
          preset: preset?.id,
          url: getFormText(form, "url"),
          display_name: getFormText(form, "display_name"),
          auth: readAuth(form),
        },
      });
    return (
      <FormDialog
        title={`Connect ${preset?.name ?? "a custom server"}`}
        submitLabel="Connect"
        action={addConnection}
        onSuccess={onAdded}
        onClose={onClose}
      >
        {preset ? <Alert variant="info">{preset.requires}</Alert> : <CustomServerFields settings={settings} />}
        <AuthFields preset={preset} />
      </FormDialog>
    );
  }

  const connectedServices = new Set(
    presets.data?.filter(({ id }) => connections.some(({ preset }) => preset === id)).map(({ service }) => service),
  );
  const getDisabledReason = ({ allowed, service }: PresetView) =>
    connectedServices.has(service) ? "Already connected" : allowed ? undefined : "Not approved by an admin";
  return (
    <Dialog wide title="Add a connection" onClose={onClose}>
      <QueryResult query={presets}>
        {(list) => (
          <div className="gallery">
            {list
              .toSorted((a, b) => Number(b.recommended) - Number(a.recommended))
              .map((preset) => (
                <Tile
                  key={preset.id}
                  icon={preset.name.charAt(0)}
                  name={preset.name}
                  description={
                    preset.approved ? "Approved" : preset.recommended ? "Recommended" : "Needs vendor set-up"
                  }
                  disabledReason={getDisabledReason(preset)}
                  onClick={() => setSelection({ preset })}
                />
              ))}
            <Tile
              icon={<Link2 />}
              name="Custom server"
              description="Any MCP server, by its URL"
              disabledReason={settings?.custom_servers === false ? "An admin can turn these on" : undefined}
              onClick={() => setSelection({})}
            />
          </div>
        )}
      </QueryResult>
    </Dialog>
  );
}

function Tile(props: { icon: ReactNode; name: string; description: string; disabledReason?: string; onClick(): void }) {
  return (
    <button type="button" className="tile" disabled={props.disabledReason !== undefined} onClick={props.onClick}>
      <span className="avatar" aria-hidden>
        {props.icon}
      </span>
      <span>
        <strong>{props.name}</strong>
        <small>{props.disabledReason ?? props.description}</small>
      </span>
    </button>
  );
}

function CustomServerFields({ settings }: { settings?: Settings }) {
  const approvedUrls = settings?.approved_urls ?? [];
  const hint =
    settings?.install !== "any" &&
    `Only approved addresses can be added: ${approvedUrls.join(", ") || "there are none yet"}.`;
  return (
    <>
      <Field label="Server URL" hint={hint}>
        <input name="url" type="url" required placeholder="https://" autoComplete="off" />
      </Field>
      <Field label="Display name" hint="Optional.">
        <input name="display_name" maxLength={100} autoComplete="off" />
      </Field>
    </>
  );
}

import type { AuthType, ConnectionAuth, PresetView } from "@errand/protocol";
import { useState } from "react";
import { Field, getFormText } from "../ui/form.tsx";

const AUTH_TYPE_LABELS: Record<AuthType, string> = {
  oauth: "Sign in with OAuth",
  token: "Token",
  headers: "Custom header",
  client_credentials: "OAuth client credentials",
  none: "None",
};

function getAuthTypes(preset: PresetView | undefined): AuthType[] {
  if (!preset) return Object.keys(AUTH_TYPE_LABELS) as AuthType[];
  const authTypes = new Set<AuthType>(preset.auth.map((authType) => (authType === "token" ? "token" : "oauth")));
  if (authTypes.has("token") && !preset.self_hosted) authTypes.add("headers");
  return [...authTypes];
}

export function readAuth(form: FormData): ConnectionAuth {
  const type = form.get("auth") as AuthType;
  const secret = getFormText(form, "secret");
  const client_id = getFormText(form, "client_id");
  const scope = getFormText(form, "scope");
  switch (type) {
    case "none":
      return { type };
    case "token":
      return { type, token: secret ?? "" };
    case "headers":
      return { type, headers: { [getFormText(form, "header") ?? ""]: secret ?? "" } };
    case "oauth":
      return { type, client_id, client_secret: secret, scope };
    case "client_credentials":
      return { type, client_id: client_id ?? "", client_secret: secret, scope };
  }
}

function SecretField({ label, required = true }: { label: string; required?: boolean }) {
  return (
    <Field label={label} hint="Stored encrypted, and never shown again.">
      {/* `new-password` stops password managers from autofilling the Errand key, which would leak it. */}
      <input name="secret" type="password" required={required} autoComplete="new-password" />
    </Field>
  );
}

function ClientFields({ needsId, needsSecret }: { needsId: boolean; needsSecret: boolean }) {
  return (
    <div className="stack">
      <Field label="Client id">
        <input name="client_id" required={needsId} autoComplete="off" />
      </Field>
      <SecretField label="Client secret" required={needsSecret} />
      <Field label="Scope" hint="Optional. By default, what the server asks for.">
        <input name="scope" autoComplete="off" />
      </Field>
    </div>
  );
}

export function AuthFields({ preset, initialType }: { preset?: PresetView; initialType?: AuthType }) {
  const authTypes = getAuthTypes(preset);
  const [authType, setAuthType] = useState(authTypes.find((option) => option === initialType) ?? authTypes[0]);
  const requiresRegisteredClient = preset !== undefined && !preset.auth.includes("oauth");
  return (
    <>
      <Field label="Authentication" hint="Every member's runs will act through the account that you use.">
        <select name="auth" value={authType} onChange={(event) => setAuthType(event.target.value as AuthType)}>
          {authTypes.map((option) => (
            <option key={option} value={option}>
              {AUTH_TYPE_LABELS[option]}
            </option>
          ))}
        </select>
      </Field>
      {authType === "token" && <SecretField label="Token" />}
      {authType === "headers" && (
        <div className="columns">
          <Field label="Header name">
            <input name="header" required placeholder="X-API-Key" autoComplete="off" />
          </Field>
          <SecretField label="Header value" />
        </div>
      )}
      {authType === "client_credentials" && <ClientFields needsId needsSecret />}
      {authType === "oauth" && (
        <details className="disclosure" open={requiresRegisteredClient}>
          <summary>Use a client that you registered</summary>
          <ClientFields needsId={requiresRegisteredClient} needsSecret={false} />
        </details>
      )}
    </>
  );
}

import { type ConnectionView, hasRole, type Role } from "@errand/protocol";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { callApi } from "../api/call-api.ts";
import { useApiMutation } from "../api/hooks.ts";
import { useDisplayNames } from "../api/names.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Switch } from "../ui/form.tsx";
import { Alert, ErrorAlert } from "../ui/states.tsx";
import { Status } from "../ui/status.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { usePresets } from "./add-connection.tsx";
import { AuthFields, readAuth } from "./auth-fields.tsx";
import { Tools } from "./tools.tsx";
import { getVerificationStep, type useConnectMutation } from "./use-connect.ts";

interface ConnectionCardProps {
  connection: ConnectionView;
  role: Role;
  connectMutation: ReturnType<typeof useConnectMutation>;
}

export function ConnectionCard({ connection, role, connectMutation }: ConnectionCardProps) {
  const { agent: id, name, display_name, status, owner } = connection;
  const names = useDisplayNames();
  const [isToolListOpen, setToolListOpen] = useState(false);
  const enableMutation = useApiMutation((enabled: boolean) =>
    callApi("updateConnection", { params: { id, name }, body: { enabled } }),
  );
  const canInspect = hasRole(role, "edit");
  const canEdit = canInspect && connection.origin === "api";
  const isUsable = status !== "disabled" && status !== "blocked";
  const currentMutation = connectMutation.variables?.name === name ? connectMutation : undefined;
  const needsSignIn = status === "needs_sign_in" || connection.missing_scope !== null;

  return (
    <article className="card connection" aria-label={display_name}>
      <header>
        <span className="avatar" aria-hidden>
          {[...display_name][0]?.toUpperCase()}
        </span>
        <div className="grow">
          <h3 className="truncate">{display_name}</h3>
          <p className="muted">
            <code>{name}</code>
            {connection.url && ` · ${formatLabel(connection.url)}`}
            {owner && (
              <>
                {" "}
                · authenticated by <bdi>{names.key(owner)}</bdi>
              </>
            )}
            {connection.checked_at && (
              <>
                {" "}
                · checked <RelativeTime time={connection.checked_at} />
              </>
            )}
          </p>
        </div>
        {currentMutation?.isPending ? <span className="muted">Connecting…</span> : <Status status={status} />}
        {canEdit && (
          <Switch label={`Enable ${display_name}`} checked={connection.enabled} onChange={enableMutation.mutate} />
        )}
      </header>
      {connection.error && status !== "disabled" && !currentMutation?.error && (
        <Alert variant="warning">{formatLabel(connection.error, 2000)}</Alert>
      )}
      {connection.missing_scope && (
        <Alert variant="warning">
          A call was refused for want of the scope {formatLabel(connection.missing_scope)}. Sign in again to grant it.
        </Alert>
      )}
      <ErrorAlert error={currentMutation?.error ?? enableMutation.error} />
      {canInspect && (
        <div className="actions">
          {isUsable && status !== "needs_sign_in" && (
            <button
              type="button"
              className="button small"
              aria-expanded={isToolListOpen}
              onClick={() => setToolListOpen(!isToolListOpen)}
            >
              <ChevronRight className="chevron" />
              Tools
            </button>
          )}
          {canEdit && isUsable && connection.auth === "oauth" && (
            <button
              type="button"
              className={`button small ${needsSignIn ? "primary" : "ghost"}`}
              disabled={connectMutation.isPending}
              onClick={() => connectMutation.mutate({ name, action: "sign-in" })}
            >
              {status === "needs_sign_in" ? "Sign in" : "Sign in again"}
            </button>
          )}
          {isUsable && (
            <button
              type="button"
              className="button small ghost"
              disabled={connectMutation.isPending}
              onClick={() => connectMutation.mutate({ name, action: "test" })}
            >
              Test
            </button>
          )}
          {canEdit && <CredentialActions connection={connection} connectMutation={connectMutation} />}
        </div>
      )}
      {isToolListOpen && isUsable && status !== "needs_sign_in" && <Tools connection={connection} role={role} />}
    </article>
  );
}

function CredentialActions({ connection, connectMutation }: Omit<ConnectionCardProps, "role">) {
  const params = { id: connection.agent, name: connection.name };
  const preset = usePresets().data?.find(({ id }) => id === connection.preset);
  return (
    <>
      <ConfirmButton
        label="New credentials"
        className="small ghost"
        title={`New credentials for ${connection.display_name}`}
        submitLabel="Reconnect"
        action={(form) => callApi("reconnectConnection", { params, body: { auth: readAuth(form) } })}
        onSuccess={(updatedConnection) => connectMutation.mutate(getVerificationStep(updatedConnection))}
      >
        <p>
          The old credentials are deleted, and you become the connection's owner. What another owner always allowed
          needs approval again.
        </p>
        <AuthFields preset={preset} initialType={connection.auth} />
      </ConfirmButton>
      <ConfirmButton
        label="Disconnect"
        className="small ghost"
        title={`Disconnect ${connection.display_name}?`}
        submitLabel="Disconnect and delete"
        danger
        action={() => callApi("removeConnection", { params })}
      >
        <p>Its credentials and tool settings are deleted. This takes effect at once, in runs under way too.</p>
      </ConfirmButton>
    </>
  );
}

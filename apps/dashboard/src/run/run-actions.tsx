import { hasEnded, type Run } from "@errand/protocol";
import { Ban, RotateCw } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { callApi, createIdempotencyHeaders } from "../api/call-api.ts";
import { hasAnyScope, useMe } from "../session/me.ts";
import { escapeHiddenCharacters } from "../text/hidden-characters.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Alert } from "../ui/states.tsx";

export function RunActions({ run }: { run: Run }) {
  const [, navigate] = useLocation();
  const [headers] = useState(createIdempotencyHeaders);
  const params = { id: run.id };
  if (!hasAnyScope(useMe(), "run")) return null;

  if (!hasEnded(run.status)) {
    if (run.cancel_requested) return <span className="muted">Cancelling…</span>;
    return (
      <ConfirmButton
        label={
          <>
            <Ban />
            Cancel
          </>
        }
        title="Cancel this run?"
        submitLabel="Cancel run"
        cancelLabel="Keep running"
        danger
        action={() => callApi("cancelRun", { params })}
      >
        <p>It stops at once, or when a write under way has been answered. Writes already sent are not undone.</p>
      </ConfirmButton>
    );
  }

  const sentWrites = run.tool_calls.filter(
    ({ kind, status }) => kind === "write" && (status === "ok" || status === "unknown"),
  );
  const toolNames = [...new Set(sentWrites.map(({ server, tool }) => escapeHiddenCharacters(`${server}.${tool}`)))];
  const force = toolNames.length > 0;
  return (
    <ConfirmButton
      label={
        <>
          <RotateCw />
          Retry
        </>
      }
      title="Retry this run?"
      submitLabel={force ? "Retry anyway" : "Start new run"}
      danger={force}
      action={(form) => callApi("retryRun", { params, body: { force: force || form.has("force") }, headers })}
      onSuccess={({ id }) => navigate(`/runs/${id}`)}
    >
      <p>The same request is submitted as a new run, which starts from the beginning.</p>
      {!force && (run.retry_of || run.retried_by) && (
        <Checkbox name="force" label="Retry even if another attempt at this request has written or is still open" />
      )}
      {force && (
        <Alert variant="warning" title="It may write again">
          This run called {toolNames.join(", ")}.
        </Alert>
      )}
    </ConfirmButton>
  );
}

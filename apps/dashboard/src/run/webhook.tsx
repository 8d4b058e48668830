import type { Run, WebhookState } from "@errand/protocol";
import { callApi } from "../api/call-api.ts";
import { useApiMutation } from "../api/hooks.ts";
import { hasAnyScope, useMe } from "../session/me.ts";
import { formatDateTime, formatDuration } from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { Section } from "../ui/page.tsx";
import { ErrorAlert } from "../ui/states.tsx";
import { Status } from "../ui/status.tsx";
import { Table } from "../ui/table.tsx";

export function Webhook({ run, webhook }: { run: Run; webhook: WebhookState }) {
  const redeliverMutation = useApiMutation(() => callApi("retryWebhook", { params: { id: run.id } }));
  const actions = (
    <>
      <Status status={webhook.status} />
      {hasAnyScope(useMe(), "run") && webhook.history.length > 0 && (
        <button
          type="button"
          className="button small"
          disabled={redeliverMutation.isPending}
          onClick={() => redeliverMutation.mutate()}
        >
          Redeliver
        </button>
      )}
    </>
  );
  return (
    <Section title="Webhook" description={formatLabel(run.request.webhook?.url ?? "")} actions={actions}>
      <ErrorAlert error={redeliverMutation.error} />
      {webhook.history.length > 0 && (
        <Table
          label="Webhook attempts"
          rows={webhook.history}
          getRowKey={({ id, at }) => id + at}
          columns={[
            { title: "Event", renderCell: ({ type }) => <span className="mono">{type}</span> },
            { title: "Answer", renderCell: ({ status_code, error }) => status_code ?? formatLabel(error ?? "None") },
            { title: "Sent", renderCell: ({ at }) => formatDateTime(at), className: "desktop-only" },
            { title: "Took", renderCell: ({ duration_ms }) => formatDuration(duration_ms), className: "number" },
          ]}
        />
      )}
      {webhook.next_attempt_at && <p className="muted">Next attempt: {formatDateTime(webhook.next_attempt_at)}</p>}
    </Section>
  );
}

import type { ApiKey, IssuedKey } from "@errand/protocol";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { callApi } from "../api/call-api.ts";
import { useKeys } from "../api/names.ts";
import { useMe } from "../session/me.ts";
import { replaceKey } from "../session/stored-key.ts";
import { formatCount, formatUsd } from "../text/format.ts";
import { TextBlock } from "../text/text-block.tsx";
import { ConfirmButton, Dialog } from "../ui/dialog.tsx";
import { Checkbox, Field, getFormNumber } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { Alert, EmptyState, QueryResult } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { KeyFields, readKeyFields } from "./key-fields.tsx";

function describeLimits({ daily_budget_usd, max_concurrent, requests_per_minute }: ApiKey): string {
  const limits = [
    daily_budget_usd !== null && `${formatUsd(daily_budget_usd)} a day`,
    max_concurrent !== null && `${formatCount(max_concurrent)} at once`,
    requests_per_minute !== null && `${formatCount(requests_per_minute)} a minute`,
  ];
  return limits.filter(Boolean).join(", ") || "None";
}

export function Keys() {
  const [issuedKey, setIssuedKey] = useState<IssuedKey>();
  const issueButton = (
    <ConfirmButton
      label={
        <>
          <Plus />
          Issue key
        </>
      }
      className="primary"
      title="Issue a key"
      submitLabel="Issue"
      action={(form) => callApi("createKey", { body: readKeyFields(form) })}
      onSuccess={setIssuedKey}
    >
      <KeyFields />
    </ConfirmButton>
  );
  return (
    <Section
      title="API keys"
      description="Give each person, service or tenant its own. A key owns the runs that it submits."
      actions={issueButton}
    >
      <QueryResult query={useKeys()}>
        {(keys) =>
          keys.length === 0 ? (
            <EmptyState icon={KeyRound} title="No keys have been issued">
              Keep the admin key for administration, and issue keys for everything else.
            </EmptyState>
          ) : (
            <Table
              label="API keys"
              rows={keys}
              getRowKey={({ id }) => id}
              columns={[
                { title: "Name", renderCell: ({ name, id }) => <strong title={id}>{name}</strong> },
                {
                  title: "Key",
                  renderCell: ({ hint }) => <span className="mono muted">…{hint}</span>,
                  className: "desktop-only",
                },
                { title: "Scopes", renderCell: ({ scopes }) => scopes.join(", "), className: "desktop-only" },
                {
                  title: "Limits",
                  renderCell: (key) => <span className="muted">{describeLimits(key)}</span>,
                  className: "desktop-only",
                },
                {
                  title: "Issued",
                  renderCell: (key) => <RelativeTime time={key.rotated_at ?? key.created_at} />,
                  className: "desktop-only",
                },
                {
                  title: "Actions",
                  className: "end",
                  renderCell: (key) =>
                    key.revoked_at ? (
                      <span className="badge">Revoked</span>
                    ) : (
                      <KeyActions apiKey={key} onRotated={setIssuedKey} />
                    ),
                },
              ]}
            />
          )
        }
      </QueryResult>
      {issuedKey && (
        <Dialog title={`The key for ${issuedKey.name}`} onClose={() => setIssuedKey(undefined)}>
          <Alert variant="warning">Copy these now. The key cannot be shown again.</Alert>
          <TextBlock label="API key" value={issuedKey.key} />
          <TextBlock label="Webhook secret" value={issuedKey.webhook_secret} />
          <div className="actions end">
            <button type="button" className="button primary" onClick={() => setIssuedKey(undefined)}>
              Done
            </button>
          </div>
        </Dialog>
      )}
    </Section>
  );
}

function KeyActions({ apiKey, onRotated }: { apiKey: ApiKey; onRotated(key: IssuedKey): void }) {
  const params = { id: apiKey.id };
  const isCurrentKey = apiKey.id === useMe().id;
  async function rotateKey(form: FormData) {
    const body = { grace_s: getFormNumber(form, "grace_s"), new_webhook_secret: form.has("new_webhook_secret") };
    const rotatedKey = await callApi("rotateKey", { params, body });
    // Without the new key, the next request would return 401 and sign out before the dialog shows it.
    if (isCurrentKey) replaceKey(rotatedKey.key);
    return rotatedKey;
  }
  return (
    <div className="actions end gap-none">
      <ConfirmButton
        label="Edit"
        className="small ghost"
        title={`Edit ${apiKey.name}`}
        submitLabel="Save"
        action={(form) => callApi("updateKey", { params, body: readKeyFields(form) })}
      >
        <KeyFields existingKey={apiKey} />
      </ConfirmButton>
      <ConfirmButton
        label="Rotate"
        className="small ghost"
        title={`Rotate ${apiKey.name}`}
        submitLabel="Rotate key"
        action={rotateKey}
        onSuccess={onRotated}
      >
        <p>The new key keeps this one's id, runs, budget and memberships.</p>
        <Field label="The old key stops working">
          <select name="grace_s">
            <option value={0}>At once</option>
            <option value={3600}>In an hour</option>
            <option value={86_400}>In a day</option>
            <option value={604_800}>In a week</option>
          </select>
        </Field>
        <Checkbox name="new_webhook_secret" label="Replace the webhook secret too" />
      </ConfirmButton>
      <ConfirmButton
        label="Revoke"
        className="small ghost"
        title={`Revoke ${apiKey.name}?`}
        submitLabel="Revoke key"
        danger
        action={(form) => callApi("revokeKey", { params, query: { keep_runs: String(form.has("keep_runs")) } })}
      >
        <p>
          It stops working for good and leaves every agent, with the credentials that it gave. Its open runs are
          cancelled, and its webhooks are not sent.
        </p>
        <Checkbox name="keep_runs" label="Let its open runs finish and send their webhooks" />
        {isCurrentKey && <Alert variant="warning">You are signed in with this key.</Alert>}
      </ConfirmButton>
    </div>
  );
}

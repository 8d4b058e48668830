import type { Approval, Run } from "@errand/protocol";
import { Check } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { callApi } from "../api/call-api.ts";
import { useApiMutation, useApiQuery } from "../api/hooks.ts";
import { hasAnyScope, useMe } from "../session/me.ts";
import { formatDateTime, formatPlural } from "../text/format.ts";
import { countHiddenCharacters, escapeHiddenCharacters, formatLabel } from "../text/hidden-characters.ts";
import { EscapedText, TextBlock } from "../text/text-block.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, getFormText } from "../ui/form.tsx";
import { Alert, ErrorAlert } from "../ui/states.tsx";

interface ApprovalCardProps {
  run: Run;
  approval: Approval;
  pending?: boolean;
  children?: ReactNode;
}

export function ApprovalCard({ run, approval, pending = true, children }: ApprovalCardProps) {
  const [outcome, setOutcome] = useState<string>();
  const canDecide = hasAnyScope(useMe(), "approve");
  const name = `${approval.server}.${approval.tool}`;
  const hiddenCharacterCount = useMemo(
    () => countHiddenCharacters(name + JSON.stringify(approval.arguments)),
    [name, approval.arguments],
  );
  const isUndecided = pending && !outcome;

  async function submitDecision(decision: "approve" | "deny", reason?: string) {
    await callApi("decideApproval", {
      params: { id: run.id, approval_id: approval.id },
      body: { decision, reason, session_reset: approval.session_reset },
    });
    setOutcome(decision === "approve" ? "Approved" : "Denied");
  }

  return (
    <article
      className={`card approval ${isUndecided ? "open" : ""}`}
      aria-label={`Approval of ${escapeHiddenCharacters(name)}`}
    >
      <header>
        <h2 className="mono">
          <EscapedText text={name} />
        </h2>
        <span className={`badge ${approval.kind}`}>{approval.kind}</span>
        <time
          className="badge warning"
          dateTime={approval.expires_at}
          title="Without a decision by then, the run fails"
        >
          Expires {formatDateTime(approval.expires_at)}
        </time>
      </header>
      {children}
      {approval.session_reset && (
        <Alert variant="error" title="The session was reset">
          The session with <code>{escapeHiddenCharacters(approval.server)}</code> in which this call was planned has
          ended. The call would go to a new session, without the state of earlier calls, such as a selected database or
          an open page.
        </Alert>
      )}
      {hiddenCharacterCount > 0 && (
        <Alert variant="warning">
          This call holds {formatPlural(hiddenCharacterCount, "invisible or direction-changing character")}, spelt out
          and highlighted here.
        </Alert>
      )}
      <TextBlock strict label="Arguments" value={approval.arguments} />
      <footer>
        <p className="muted grow">{formatLabel(approval.reason, 500)}</p>
        {!isUndecided && <strong role="status">{outcome ?? "No longer waiting"}</strong>}
        {isUndecided && !canDecide && <p className="muted">Deciding needs the scope approve.</p>}
        {isUndecided && canDecide && (
          <DecisionButtons agent={run.agent} approval={approval} submitDecision={submitDecision} />
        )}
      </footer>
    </article>
  );
}

interface DecisionButtonsProps {
  agent: string;
  approval: Approval;
  submitDecision(decision: "approve" | "deny", reason?: string): Promise<void>;
}

function DecisionButtons({ agent, approval: { server, tool, session_reset }, submitDecision }: DecisionButtonsProps) {
  const me = useMe();
  const approveMutation = useApiMutation(() => submitDecision("approve"));
  const connections = useApiQuery("listConnections", { params: { id: agent } }, { staleTime: 10_000 }).data?.data;
  const isOwner = connections?.some(({ name, owner }) => name === server && owner === me.id);

  async function allowToolAndApprove() {
    await callApi("updateTool", { params: { id: agent, name: server, tool }, body: { approval: "auto" } });
    await submitDecision("approve");
  }

  return (
    <>
      <div className="actions">
        {isOwner && (
          <ConfirmButton
            label="Always allow"
            className="ghost"
            title="Always allow this tool?"
            submitLabel="Allow and approve"
            action={allowToolAndApprove}
          >
            <p>
              This call is approved, and from now on every member's runs use <code>{escapeHiddenCharacters(tool)}</code>{" "}
              through your account without asking. You can change that under the agent's tools.
            </p>
          </ConfirmButton>
        )}
        <ConfirmButton
          label="Deny"
          title="Deny this call"
          submitLabel="Deny call"
          danger
          action={(form) => submitDecision("deny", getFormText(form, "reason"))}
        >
          <Field label="Reason" hint="Optional. The model reads it, and the run goes on without this call.">
            <textarea name="reason" rows={3} maxLength={2000} />
          </Field>
        </ConfirmButton>
        <button
          type="button"
          className="button primary"
          disabled={approveMutation.isPending}
          // Ignore the second click of a double click: it could hit the next call's button.
          onClick={(event) => event.detail > 1 || approveMutation.mutate()}
        >
          <Check />
          {session_reset ? "Approve in a new session" : "Approve"}
        </button>
      </div>
      <ErrorAlert error={approveMutation.error} />
    </>
  );
}

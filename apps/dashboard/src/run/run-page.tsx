import { hasEnded, type Run } from "@errand/protocol";
import { SearchX } from "lucide-react";
import { useState } from "react";
import { getHttpStatus } from "../api/call-api.ts";
import { useApiQuery } from "../api/hooks.ts";
import { POLL_INTERVAL_MS, usePollInterval } from "../api/polling.ts";
import { ApprovalCard } from "../approvals/approval-card.tsx";
import { updateInbox } from "../approvals/inbox.ts";
import { NoWorkerAlert } from "../runs/queue-summary.tsx";
import { toSentenceCase } from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { TextBlock } from "../text/text-block.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Alert, EmptyState, QueryResult } from "../ui/states.tsx";
import { Status } from "../ui/status.tsx";
import { RelativeTime } from "../ui/time.tsx";
import { RunActions } from "./run-actions.tsx";
import { RunDetails } from "./run-details.tsx";
import { SentPrompt } from "./sent-prompt.tsx";
import { Timeline } from "./timeline.tsx";
import { useJournal } from "./use-journal.ts";
import { Webhook } from "./webhook.tsx";
import { Writes } from "./writes.tsx";

/** Polls a `waiting` run less often: it can wait for hours, and a decision on this page refetches it immediately. */
function useRunPollInterval() {
  const [activeIntervalMs, waitingIntervalMs] = [usePollInterval(1000), usePollInterval(5000)];
  return (run: Run) => (run.status === "waiting" ? waitingIntervalMs : activeIntervalMs);
}

export function RunPage({ id }: { id: string }) {
  const getPollInterval = useRunPollInterval();
  const webhookIntervalMs = usePollInterval(POLL_INTERVAL_MS);
  const getRefetchInterval = (run?: Run) =>
    run && !hasEnded(run.status) ? getPollInterval(run) : run?.webhook?.status === "pending" && webhookIntervalMs;
  const query = useApiQuery(
    "getRun",
    { params: { id } },
    { refetchInterval: ({ state }) => getRefetchInterval(state.data) },
  );
  const actions = query.data && (
    <>
      <CopyButton text={id} label="Copy run id" />
      <RunActions run={query.data} />
    </>
  );
  return (
    <Page title={id} parent={{ label: "Runs", path: "/runs" }} actions={actions}>
      {getHttpStatus(query.error) === 404 ? (
        <EmptyState icon={SearchX} title="There is no such run">
          It may have expired, or belong to another key.
        </EmptyState>
      ) : (
        <QueryResult query={query}>{(run) => <RunView run={run} intervalMs={getPollInterval(run)} />}</QueryResult>
      )}
    </Page>
  );
}

/** The model of a run that did not succeed may still claim that it did. */
function getOutputLabel({ status, tool_calls }: Run): string {
  if (status === "succeeded") return "Output";
  if (status !== "declined") return "What the model wrote (the run failed)";
  const hasDeniedCall = tool_calls.some((call) => call.status === "denied");
  return hasDeniedCall ? "What the model wrote (a call was denied)" : "Why it declined";
}

function RunView({ run, intervalMs }: { run: Run; intervalMs: number }) {
  const journal = useJournal(run.id, intervalMs);
  return (
    <div className="run">
      <div className="stack gap-large">
        <div className="run-header">
          <h2 dir="auto">{formatLabel(run.request.prompt, 280)}</h2>
          <div className="actions">
            <Status status={run.status} />
            {run.request.dry_run && <span className="badge">Dry run</span>}
            {run.request.read_only && <span className="badge">Read only</span>}
            <span className="muted">
              <RelativeTime time={run.created_at} />
            </span>
          </div>
        </div>
        {run.status === "queued" && <NoWorkerAlert />}
        {run.warnings.map(({ code, message }) => (
          <Alert key={code + message} variant="warning" title={toSentenceCase(code)}>
            {formatLabel(message, 2000)}
          </Alert>
        ))}
        {run.error && (
          <Alert variant="error" title={toSentenceCase(run.error.code)}>
            {formatLabel(run.error.message, 2000)}
          </Alert>
        )}
        <Approvals run={run} />
        {run.output != null && <TextBlock prose label={getOutputLabel(run)} value={run.output} />}
        <Section title="Timeline">
          <QueryResult query={journal}>
            {(entries) =>
              entries ? <Timeline entries={entries} /> : <Alert variant="info">This run's journal has expired.</Alert>
            }
          </QueryResult>
        </Section>
        <Writes calls={run.tool_calls} />
        {run.webhook && <Webhook run={run} webhook={run.webhook} />}
        <SentPrompt run={run} entries={journal.data ?? []} />
      </div>
      <RunDetails run={run} />
    </div>
  );
}

/** As in the inbox, a decided call keeps its index while any other call is pending. */
function Approvals({ run }: { run: Run }) {
  const [inbox, setInbox] = useState({ run, items: updateInbox([], [run], null) });
  if (inbox.run !== run)
    setInbox({ run, items: run.approvals.length > 0 ? updateInbox(inbox.items, [run], null) : [] });
  return inbox.items.map(({ id, approval, pending }) => (
    <ApprovalCard key={id} run={run} approval={approval} pending={pending} />
  ));
}

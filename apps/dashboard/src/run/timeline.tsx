import { type JournalEntry, type PublicEventOf, toUsd, truncateEnd } from "@errand/protocol";
import { ChevronRight, Info, Sparkles } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useDisplayNames } from "../api/names.ts";
import {
  formatCompact,
  formatCount,
  formatDateTime,
  formatDuration,
  formatPlural,
  formatUsd,
  toSentenceCase,
} from "../text/format.ts";
import { escapeHiddenCharacters, formatLabel } from "../text/hidden-characters.ts";
import { TextBlock } from "../text/text-block.tsx";
import { DescriptionList } from "../ui/page.tsx";
import { Status } from "../ui/status.tsx";
import { useIncrementalList } from "../ui/table.tsx";
import { buildSteps, type CallStep, type ModelStep, type NoticeStep, type Step } from "./steps.ts";

export function Timeline({ entries }: { entries: JournalEntry[] }) {
  const { steps, activeMs } = useMemo(() => buildSteps(entries), [entries]);
  const { visibleItems, showMoreButton } = useIncrementalList(steps);
  if (steps.length === 0) return <p className="card padded muted">No model or tool has been called.</p>;
  return (
    <>
      <ol className="card timeline">
        {visibleItems.map((step) => (
          <li key={step.seq}>
            {step.type === "model" && <ModelRow step={step} activeMs={activeMs} />}
            {step.type === "call" && <CallRow step={step} activeMs={activeMs} />}
            {step.type === "notice" && <NoticeRow step={step} />}
          </li>
        ))}
      </ol>
      {showMoreButton}
    </>
  );
}

interface StepRowProps {
  step: Step;
  activeMs: number;
  durationMs: number | undefined;
  variant: string;
  title: ReactNode;
  metrics?: string;
  children: ReactNode;
}

/** A timeline row that renders `children` only while expanded. */
function StepRow({ step, activeMs, durationMs, variant, title, metrics, children }: StepRowProps) {
  const [open, setOpen] = useState(false);
  const formatPercent = (ms: number) => `${Math.min(100, (100 * ms) / (activeMs || 1))}%`;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="step">
        <ChevronRight className="chevron" />
        <span className="step-title">{title}</span>
        <span className="number muted desktop-only">{metrics}</span>
        <span className="track desktop-only">
          {durationMs !== undefined && (
            <span
              className={variant}
              style={{ left: formatPercent(step.offsetMs), width: formatPercent(durationMs) }}
            />
          )}
        </span>
        <span className="number muted">{durationMs === undefined ? "" : formatDuration(durationMs)}</span>
      </summary>
      {open && <div className="step-details stack">{children}</div>}
    </details>
  );
}

const renderRepairedBadge = ({ repairs }: ModelStep | CallStep) =>
  repairs.length > 0 && <span className="badge">Repaired</span>;

function Repairs({ repairs }: { repairs: PublicEventOf<"reply.repaired">[] }) {
  return repairs.map(({ repair, detail }) => (
    <TextBlock
      key={repair}
      label={`As the model wrote it (${toSentenceCase(repair).toLowerCase().replace("json", "JSON")})`}
      value={detail}
    />
  ));
}

function ModelRow({ step, activeMs }: { step: ModelStep; activeMs: number }) {
  const { started, ended } = step;
  const reply = ended?.type === "model.replied" ? ended : undefined;
  const error = ended?.type === "model.failed" ? ended.error : undefined;
  const callCount = reply?.message.tool_calls?.length;
  const cost = ended && formatUsd(ended.cost.nanos === null ? null : toUsd(ended.cost.nanos));
  const title = (
    <>
      {reply ? <Sparkles className="accent" /> : <Status iconOnly status={error ? "failed" : "running"} />}
      <strong>Model</strong>
      <span className="truncate muted">
        {formatLabel(
          error?.message || reply?.message.content || (callCount ? `Asked for ${formatPlural(callCount, "call")}` : ""),
        )}
      </span>
      {step.isRetry && <span className="badge">Retry</span>}
      {renderRepairedBadge(step)}
    </>
  );
  const metrics =
    reply &&
    `${formatCompact(reply.usage.input_tokens)} in · ${formatCompact(reply.usage.output_tokens)} out · ${cost}`;
  return (
    <StepRow
      step={step}
      activeMs={activeMs}
      durationMs={ended?.duration_ms}
      variant={error ? "error" : "info"}
      title={title}
      metrics={metrics}
    >
      <DescriptionList
        className="description-list inline"
        rows={{
          Model: formatLabel((ended ?? started).model),
          Provider: ended?.provider && formatLabel(ended.provider),
          Input:
            ended &&
            `${formatCount(ended.usage.input_tokens)} (${formatCount(ended.usage.cached_input_tokens)} cached)`,
          Output:
            ended &&
            `${formatCount(ended.usage.output_tokens)} (${formatCount(ended.usage.reasoning_tokens)} reasoning)`,
          Cost: ended && `${cost} (${ended.cost.source})`,
          Finish: reply?.finish_reason && formatLabel(reply.finish_reason),
          Failure: error && [error.kind, error.status].filter(Boolean).join(", "),
          Generation: ended?.generation_id && formatLabel(ended.generation_id),
          Started: formatDateTime(step.at),
        }}
      />
      {error && <TextBlock label="Error" value={error.message} />}
      {reply?.message.content && <TextBlock prose label="Reply" value={reply.message.content} />}
      <Repairs repairs={step.repairs} />
    </StepRow>
  );
}

function CallRow({ step, activeMs }: { step: CallStep; activeMs: number }) {
  const names = useDisplayNames();
  const { status, decision } = step;
  const variant = status === "unknown" || status === "waiting" ? "warning" : status === "error" ? "error" : "success";
  const title = (
    <>
      <Status iconOnly status={status} />
      <span className="mono truncate">{escapeHiddenCharacters(truncateEnd(step.name, 200))}</span>
      {step.kind === "write" && <span className="badge write">write</span>}
      {status === "unknown" && <span className="badge warning">Outcome unknown</span>}
      {status === "waiting" && <span className="badge warning">Needs approval</span>}
      {(status === "denied" || status === "skipped") && <span className="badge">{toSentenceCase(status)}</span>}
      {step.sendCount > 1 && <span className="badge">Sent {step.sendCount} times</span>}
      {renderRepairedBadge(step)}
    </>
  );
  const decisionLabel =
    decision && `${decision.decision === "approve" ? "Approved" : "Denied"} by ${names.key(decision.by)}`;
  return (
    <StepRow
      step={step}
      activeMs={activeMs}
      durationMs={step.durationMs}
      variant={variant}
      title={title}
      metrics={decisionLabel}
    >
      {decision && (
        <p className="muted">
          <bdi>{decisionLabel}</bdi> on {formatDateTime(decision.at)}
          {decision.reason && `: ${formatLabel(decision.reason, 2000)}`}
        </p>
      )}
      {step.arguments !== undefined && <TextBlock strict label="Arguments" value={step.arguments} />}
      {step.result !== undefined && <TextBlock label="Result" value={step.result} />}
      <Repairs repairs={step.repairs} />
    </StepRow>
  );
}

const PARK_REASON_LABELS = {
  approval: "Waiting for approval",
  retry: "Retrying",
  budget: "Waiting for budget",
  gateway_paused: "Model calls are paused",
  shutdown: "Handed over by a worker that was stopping",
};

function describeNotice({ event }: NoticeStep): string {
  switch (event.type) {
    case "turn.started":
      return `Picked up again after an interruption (attempt ${event.attempt})`;
    case "model.nudged":
      return `Told the model: ${event.text}`;
    case "run.warned":
      return event.message;
    case "session.reset":
      return `The session with ${event.server} ended, and its state is lost`;
    case "results.clipped":
      return `Shortened ${formatPlural(event.clips.length, "earlier result")} to fit the model's context`;
    case "run.parked": {
      const delay = event.delay_ms ? ` (${formatDuration(event.delay_ms)})` : "";
      return `${PARK_REASON_LABELS[event.reason]}${delay}${event.message ? `: ${event.message}` : ""}`;
    }
  }
}

function NoticeRow({ step }: { step: NoticeStep }) {
  return (
    <p className="step-notice muted" title={formatDateTime(step.at)}>
      <Info />
      {formatLabel(describeNotice(step), 1000)}
    </p>
  );
}

import type { Run } from "@errand/protocol";
import { Link } from "wouter";
import { getAgentPath } from "../agents/agent-path.ts";
import { useDisplayNames } from "../api/names.ts";
import { getElapsedMs } from "../runs/run-window.ts";
import { formatCount, formatDateTime, formatDuration, formatUsd } from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { DescriptionList } from "../ui/page.tsx";

export function RunDetails({ run }: { run: Run }) {
  const names = useDisplayNames();
  const { usage, limits, cost } = run;
  const durationMs = getElapsedMs(run);
  const renderUsageWithLimit = (used: string, limit: string) => (
    <>
      {used} <span className="muted">of {limit}</span>
    </>
  );
  return (
    <section className="run-details" aria-label="Details">
      <DescriptionList
        rows={{
          Agent: <Link href={getAgentPath(run.agent)}>{names.agent(run.agent)}</Link>,
          Key: names.key(run.key),
          Customer: run.customer && formatLabel(run.customer),
          Model: formatLabel(run.model),
          Created: formatDateTime(run.created_at),
          Duration: durationMs === null ? null : formatDuration(durationMs),
          "Retry of": run.retry_of && <Link href={`/runs/${run.retry_of}`}>{run.retry_of}</Link>,
          "Retried by": run.retried_by && <Link href={`/runs/${run.retried_by}`}>{run.retried_by}</Link>,
        }}
      />
      <DescriptionList
        rows={{
          Cost: renderUsageWithLimit(formatUsd(cost.usd), formatUsd(limits.max_cost_usd)),
          "Cost source": cost.source,
          "Model replies": renderUsageWithLimit(formatCount(usage.steps), formatCount(limits.max_steps)),
          "Tool calls": renderUsageWithLimit(formatCount(run.tool_calls.length), formatCount(limits.max_tool_calls)),
        }}
      />
      <DescriptionList
        className="description-list breakdown"
        rows={{
          "Input tokens": formatCount(usage.input_tokens),
          "In the prompt": formatCount(usage.input_split.prompt),
          "In tool definitions": formatCount(usage.input_split.tool_definitions),
          "In results": formatCount(usage.input_split.results),
          "Read from cache": formatCount(usage.cached_input_tokens),
        }}
      />
      <DescriptionList
        className="description-list breakdown"
        rows={{
          "Output tokens": formatCount(usage.output_tokens),
          "In reasoning": formatCount(usage.reasoning_tokens),
        }}
      />
    </section>
  );
}

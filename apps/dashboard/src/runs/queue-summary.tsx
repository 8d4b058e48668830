import { useApiQuery } from "../api/hooks.ts";
import { usePollInterval } from "../api/polling.ts";
import { formatCount, formatDuration } from "../text/format.ts";
import { formatLabel } from "../text/hidden-characters.ts";
import { DescriptionList } from "../ui/page.tsx";
import { Alert } from "../ui/states.tsx";
import { RelativeTime } from "../ui/time.tsx";

function useQueueStatus() {
  const { data, isError } = useApiQuery("getStatus", {}, { refetchInterval: usePollInterval(5000) });
  return isError ? undefined : data;
}

const NO_WORKER_ALERT = (
  <Alert variant="warning" title="No worker is running">
    Runs stay queued until you start one with <code>errand worker</code>.
  </Alert>
);

export const NoWorkerAlert = () => useQueueStatus()?.workers === 0 && NO_WORKER_ALERT;

export function QueueSummary() {
  const status = useQueueStatus();
  const renderStat = (value?: number, detail?: string | false) => (
    <>
      {value === undefined ? "–" : formatCount(value)}
      {detail && <small>{detail}</small>}
    </>
  );
  return (
    <section aria-label="Queue" className="queue">
      <DescriptionList
        className="stats"
        rows={{
          Queued: renderStat(
            status?.queued,
            !!status?.queued && `oldest ${formatDuration(status.oldest_queued_s * 1000)}`,
          ),
          Running: renderStat(status?.running, status && `of ${formatCount(status.slots)}`),
          "Waiting for approval": renderStat(status?.waiting),
          Workers: renderStat(status?.workers),
          "Webhooks to send": renderStat(status?.webhooks_pending),
        }}
      />
      {status?.pauses.map(({ model, reason, since }) => (
        <Alert
          key={model ?? ""}
          variant="warning"
          title={model === null ? "Model calls are paused" : `Calls to ${formatLabel(model, 200)} are paused`}
        >
          {formatLabel(reason, 1000)} (began <RelativeTime time={since} />)
        </Alert>
      ))}
      {status?.config_mismatch && (
        <Alert variant="warning" title="Workers have a different config">
          {formatLabel(status.config_mismatch.message, 1000)}
        </Alert>
      )}
      {status?.workers === 0 && status.due > 0 && NO_WORKER_ALERT}
    </section>
  );
}

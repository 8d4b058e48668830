import { useSyncExternalStore } from "react";
import { formatDateTime, formatRelativeTime } from "../text/format.ts";

function subscribeToClock(listener: () => void) {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function RelativeTime({ time }: { time: string }) {
  const text = useSyncExternalStore(subscribeToClock, () => formatRelativeTime(time, Date.now()));
  return (
    <time dateTime={time} title={formatDateTime(time)}>
      {text}
    </time>
  );
}

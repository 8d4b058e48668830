import type { ConnectionStatus, FinishedCall, RunStatus, WebhookState } from "@errand/protocol";
import {
  Ban,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  TriangleAlert,
} from "lucide-react";
import { toSentenceCase } from "../text/format.ts";

export type AnyStatus = RunStatus | FinishedCall["status"] | ConnectionStatus | WebhookState["status"];
type Variant = "neutral" | "info" | "success" | "warning" | "error";

const STATUS_STYLES: Record<AnyStatus, [LucideIcon, Variant, label?: string]> = {
  queued: [CircleDashed, "neutral"],
  running: [LoaderCircle, "info"],
  waiting: [CirclePause, "warning"],
  succeeded: [CircleCheck, "success"],
  declined: [CircleMinus, "neutral"],
  failed: [CircleX, "error"],
  cancelled: [Ban, "neutral"],
  ok: [CircleCheck, "success", "Done"],
  error: [CircleX, "error"],
  denied: [Ban, "neutral"],
  skipped: [CircleDashed, "neutral"],
  unknown: [TriangleAlert, "warning", "Outcome unknown"],
  connected: [CircleCheck, "success"],
  needs_sign_in: [TriangleAlert, "warning", "Needs sign-in"],
  unreachable: [CircleX, "error"],
  untested: [Circle, "neutral"],
  disabled: [CircleMinus, "neutral"],
  blocked: [Ban, "error", "Blocked by policy"],
  pending: [CircleDashed, "info"],
  delivered: [CircleCheck, "success"],
};

export function Status({ status, iconOnly }: { status: AnyStatus; iconOnly?: boolean }) {
  const [Icon, variant, label = toSentenceCase(status)] = STATUS_STYLES[status];
  return (
    <span className={`status ${variant}`} title={iconOnly ? label : undefined}>
      <Icon className={status === "running" ? "spin" : undefined} />
      <span className={iconOnly ? "visually-hidden" : undefined}>{label}</span>
    </span>
  );
}

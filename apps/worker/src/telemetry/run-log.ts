import { toUsd } from "@errand/protocol";
import type { Logger } from "pino";
import type { Observer } from "./observer.ts";

/** Logs one line when a run ends or parks and one per failure. Prompts, arguments and results are never logged. */
export const createRunLogObserver =
  (log: Logger): Observer =>
  ({ spec }) =>
  (event, progress) => {
    const run = spec.id;
    switch (event.type) {
      case "model.failed":
        return log.warn({ run, model: event.model, error: event.error }, "Model call failed");
      case "run.warned":
        return log.warn({ run, code: event.code }, event.message);
      case "tool.ended":
        return log[event.status === "unknown" ? "warn" : "debug"](
          { run, call: event.call },
          `Tool call ${event.status}`,
        );
      case "run.parked":
        if (event.model) return log.warn({ run, model: event.model, reason: event.message }, "The model is paused");
        if (event.reason === "gateway_paused")
          return log.error({ run, reason: event.message }, "The backlog is paused");
        return log.info({ run, reason: event.reason }, "Run parked");
      case "run.ended": {
        const { stepCount: steps, costNanos: nanos, costSource: source } = progress;
        const cost_usd = source === "unknown" ? null : toUsd(nanos);
        return log.info({ run, agent: spec.agent, code: event.error?.code, steps, cost_usd }, `Run ${event.status}`);
      }
      default:
        return log.debug({ run }, event.type);
    }
  };

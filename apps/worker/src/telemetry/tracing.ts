import type { EventOf } from "@errand/protocol";
import {
  type Attributes,
  defaultTextMapGetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import { W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import type { Observer } from "./observer.ts";
import { createSamplerFromEnv, readBatchOptions, readSpanLimits } from "./tracing-options.ts";

/**
 * One span for each turn of a run, under the caller's `traceparent`, with a child for each model and tool call, named
 * as OpenTelemetry's GenAI conventions say. The standard OTEL_* variables configure it. No span carries content.
 */
export function startTracing(gatewayUrl: string): { observer: Observer; close(): Promise<void> } {
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "errand" }))
      .merge(detectResources({ detectors: [envDetector] })),
    sampler: createSamplerFromEnv(),
    spanLimits: readSpanLimits(),
    spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter(), ...readBatchOptions() })],
  });
  const tracer = provider.getTracer("errand");
  const propagator = new W3CTraceContextPropagator();
  const gatewayHost = new URL(gatewayUrl).hostname;

  const observer: Observer = ({ spec, events }) => {
    const callerContext = propagator.extract(ROOT_CONTEXT, { traceparent: spec.traceparent }, defaultTextMapGetter);
    const attributes = {
      "gen_ai.operation.name": "invoke_agent",
      "gen_ai.provider.name": gatewayHost,
      "gen_ai.agent.name": spec.agent,
      "gen_ai.request.model": spec.model,
      "errand.run.id": spec.id,
    };
    const turnSpan = tracer.startSpan(`invoke_agent ${spec.agent}`, { attributes }, callerContext);
    const turnContext = trace.setSpan(callerContext, turnSpan);
    let requestedModel = events.findLast((event) => event.type === "model.started")?.model ?? spec.model;

    function recordChildSpan(
      name: string,
      kind: SpanKind,
      call: TimedEvent,
      attributes: Attributes,
      error?: string,
    ): void {
      const endTimeMs = Date.parse(call.at);
      const span = tracer.startSpan(
        name,
        { kind, attributes, startTime: new Date(endTimeMs - call.duration_ms) },
        turnContext,
      );
      if (error) span.setAttribute("error.type", error).setStatus({ code: SpanStatusCode.ERROR });
      span.end(new Date(endTimeMs));
    }

    return (event, progress) => {
      if (event.type === "model.started") {
        requestedModel = event.model;
      } else if (event.type === "model.replied" || event.type === "model.failed") {
        const error = event.type === "model.failed" ? event.error.kind : undefined;
        recordChildSpan(
          `chat ${requestedModel}`,
          SpanKind.CLIENT,
          event,
          getChatAttributes(event, requestedModel, gatewayHost),
          error,
        );
      } else if (event.type === "tool.ended") {
        const call = progress.toolCalls.get(event.call);
        const name = `${call?.server}.${call?.tool}`;
        const toolAttributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name };
        recordChildSpan(
          `execute_tool ${name}`,
          SpanKind.INTERNAL,
          event,
          toolAttributes,
          event.status === "ok" ? undefined : event.status,
        );
      } else if (event.type === "run.parked") {
        turnSpan.setAttribute("errand.run.parked", event.reason).end();
      } else if (event.type === "run.ended") {
        if (event.error)
          turnSpan.setAttribute("error.type", event.error.code).setStatus({ code: SpanStatusCode.ERROR });
        turnSpan.setAttribute("errand.run.status", event.status).end();
      }
    };
  };

  return { observer, close: () => provider.shutdown() };
}

type TimedEvent = { at: string; duration_ms: number };

function getChatAttributes(
  call: EventOf<"model.replied" | "model.failed">,
  requestedModel: string,
  gatewayHost: string,
) {
  const finishReason = call.type === "model.replied" ? call.finish_reason : null;
  return {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": call.provider ?? gatewayHost,
    "gen_ai.request.model": requestedModel,
    "gen_ai.response.model": call.model,
    "gen_ai.response.id": call.generation_id,
    "gen_ai.response.finish_reasons": finishReason ? [finishReason] : undefined,
    "gen_ai.usage.input_tokens": call.usage.input_tokens,
    "gen_ai.usage.cache_read.input_tokens": call.usage.cached_input_tokens,
    "gen_ai.usage.output_tokens": call.usage.output_tokens,
    "server.address": gatewayHost,
  };
}

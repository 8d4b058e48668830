/**
 * Maps the standard OTEL_* variables to SDK options. @opentelemetry/sdk-trace does not read them, and
 * @opentelemetry/sdk-node does so only when it starts a global SDK, which imports every exporter and gRPC.
 * An undefined option selects the SDK's default.
 */
import { getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  ParentBasedSampler,
  type Sampler,
  type SpanLimits,
  TraceIdRatioBasedSampler,
} from "@opentelemetry/sdk-trace";

const PARENT_BASED_PREFIX = "parentbased_";

/** Undefined if OTEL_TRACES_SAMPLER is unset or unknown. */
export function createSamplerFromEnv(): Sampler | undefined {
  const name = getStringFromEnv("OTEL_TRACES_SAMPLER")?.trim().toLowerCase();
  if (!name?.startsWith(PARENT_BASED_PREFIX)) return createRootSampler(name);
  const root = createRootSampler(name.slice(PARENT_BASED_PREFIX.length));
  return root && new ParentBasedSampler({ root });
}

function createRootSampler(name: string | undefined): Sampler | undefined {
  if (name === "always_on") return new AlwaysOnSampler();
  if (name === "always_off") return new AlwaysOffSampler();
  if (name !== "traceidratio") return undefined;
  return new TraceIdRatioBasedSampler(Math.min(readNonNegativeNumber("OTEL_TRACES_SAMPLER_ARG") ?? 1, 1));
}

/** Errand's spans have no events or links, so only the attribute limits are read. */
export const readSpanLimits = (): SpanLimits => ({
  attributeCountLimit:
    readNonNegativeNumber("OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT") ?? readNonNegativeNumber("OTEL_ATTRIBUTE_COUNT_LIMIT"),
  attributeValueLengthLimit:
    readNonNegativeNumber("OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT") ??
    readNonNegativeNumber("OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT"),
});

export const readBatchOptions = () => ({
  scheduledDelayMillis: readNonNegativeNumber("OTEL_BSP_SCHEDULE_DELAY"),
  exportTimeoutMillis: readNonNegativeNumber("OTEL_BSP_EXPORT_TIMEOUT"),
  maxQueueSize: readNonNegativeNumber("OTEL_BSP_MAX_QUEUE_SIZE"),
  maxExportBatchSize: readNonNegativeNumber("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
});

function readNonNegativeNumber(variable: string): number | undefined {
  const value = getNumberFromEnv(variable);
  return value !== undefined && value >= 0 ? value : undefined;
}

import type { JournalEntry } from "@errand/protocol";
import { createParser } from "eventsource-parser";
import { waitBeforeRetry } from "./backoff.ts";
import { getMediaType, parseErrorResponse } from "./errand-error.ts";
import type { Abortable } from "./operations.ts";
import type { Transport } from "./transport.ts";

/** Three times the API's keep-alive interval. */
const IDLE_TIMEOUT_MS = 45_000;

export interface EventOptions extends Abortable {
  /** Start after the event with this `seq`. */
  after?: number;
}

export async function* followEvents(
  transport: Transport,
  id: string,
  { after = 0, signal }: EventOptions = {},
): AsyncGenerator<JournalEntry, void> {
  for (let emptyStreamCount = 0; ; emptyStreamCount++) {
    const headers = { accept: "text/event-stream", "last-event-id": String(after) };
    const stream = await transport.send("listEvents", { params: { id }, headers, signal }, async (response) => {
      if (response.status === 204) return null;
      if (getMediaType(response) === "text/event-stream") return response.body;
      throw await parseErrorResponse(response, response.url);
    });
    if (!stream) return;
    for await (const entry of readEntries(stream, signal)) {
      signal?.throwIfAborted();
      after = entry.seq;
      emptyStreamCount = 0;
      yield entry;
      if (entry.type === "run.ended") return;
    }
    await waitBeforeRetry(emptyStreamCount, signal);
  }
}

/** Returns without throwing on a stream error or after `IDLE_TIMEOUT_MS` without data; the caller reconnects. */
async function* readEntries(stream: ReadableStream<Uint8Array>, signal?: AbortSignal): AsyncGenerator<JournalEntry> {
  const reader = stream.getReader();
  const cancelStream = () => reader.cancel().catch(() => {});
  const decoder = new TextDecoder();
  const entries: JournalEntry[] = [];
  const parser = createParser({ onEvent: ({ data }) => entries.push(JSON.parse(data)) });
  signal?.addEventListener("abort", cancelStream);
  try {
    while (!signal?.aborted) {
      const timer = setTimeout(cancelStream, IDLE_TIMEOUT_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(timer);
      if (!chunk || chunk.done) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* entries.splice(0);
    }
  } finally {
    signal?.removeEventListener("abort", cancelStream);
    await cancelStream();
  }
}

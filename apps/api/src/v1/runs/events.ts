import { type JournalEntry, ROUTES } from "@errand/protocol";
import { createFieldError, followEvents, listEvents, ProblemError } from "@errand/runs";
import type { Request, Response } from "express";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { createDisconnectSignal } from "../../http/disconnect-signal.ts";

const KEEP_ALIVE_INTERVAL_MS = 15_000;

export function createEventEndpoints(context: ApiContext): Endpoint[] {
  return [
    defineEndpoint(ROUTES.listEvents, async ({ caller, params: { id }, query, reauthorize, req, res }) => {
      if (!req.headers.accept?.includes("text/event-stream")) {
        return listEvents(context, caller, id, { after: Number(query.cursor ?? 0), limit: query.limit });
      }

      const batches = await followEvents(context, caller, id, {
        after: Number(readLastEventId(req) ?? query.cursor ?? 0),
        heartbeatMs: KEEP_ALIVE_INTERVAL_MS,
        reauthorize,
        signal: createDisconnectSignal(res),
      });
      // Only a 204 stops an EventSource from reconnecting.
      if (!batches) return res.status(204).end();
      res.setHeader("Content-Type", "text/event-stream; charset=utf-8").setHeader("X-Accel-Buffering", "no");
      res.write("retry: 1000\n\n");
      try {
        for await (const entries of batches) {
          if (entries.length === 0) res.write(": keep-alive\n\n");
          else if (!res.write(entries.map(formatSseEvent).join(""))) await waitForDrain(res);
        }
      } catch (error) {
        // The caller lost access. The status line has been sent, so its reconnect gets the error.
        if (!(error instanceof ProblemError)) throw error;
      }
      return res.end();
    }),
  ];
}

function readLastEventId(req: Request): string | undefined {
  const seq = req.get("last-event-id") || undefined;
  if (seq && !/^\d{1,9}$/.test(seq)) throw createFieldError("Last-Event-ID", "must be the id of an event");
  return seq;
}

const formatSseEvent = (entry: JournalEntry) => `id: ${entry.seq}\ndata: ${JSON.stringify(entry)}\n\n`;

/** Resolves when the write buffer of `res` has drained or the client has disconnected. */
async function waitForDrain(res: Response): Promise<void> {
  if (res.destroyed) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  res.on("drain", resolve).on("close", resolve);
  await promise;
  res.off("drain", resolve).off("close", resolve);
}

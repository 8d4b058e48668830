import type { Response } from "express";

/** Returns a signal that aborts if the client disconnects before `res` has ended. */
export function createDisconnectSignal(res: Response): AbortSignal {
  if (res.closed) return AbortSignal.abort();
  const controller = new AbortController();
  res.on("close", () => {
    if (!res.writableEnded) controller.abort();
  });
  return controller.signal;
}

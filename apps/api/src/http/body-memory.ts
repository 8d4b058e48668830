import { KeyedSemaphore } from "@errand/protocol";
import { ProblemError } from "@errand/runs";
import type { Request, Response } from "express";

export const MAX_BODY_BYTES = 1024 * 1024;
/** Parsing creates an object for each value, and validation may create an error for each. */
export const MAX_BODY_VALUES = 50_000;
const BYTES_PER_VALUE = 64;

/** Of one key's open requests. A request that waits for its run keeps the parsed body in memory. */
const openBodyBytes = new KeyedSemaphore(32 * MAX_BODY_BYTES);

const estimateHeapBytes = (textLength: number, valueCount: number) => textLength + valueCount * BYTES_PER_VALUE;

/**
 * Reserves the most memory that the body of `req` can take, until `res` closes. Meanwhile the body stays in its socket.
 * Returns a function that reduces the reservation to the parsed body's size.
 */
export async function reserveBodyMemory(req: Request, res: Response, apiKeyId: string) {
  const { "content-length": contentLength, "content-encoding": encoding, "transfer-encoding": chunking } = req.headers;
  const isLengthUnknown = encoding !== undefined || chunking !== undefined;
  const maxLength = isLengthUnknown ? MAX_BODY_BYTES : Math.min(Number(contentLength ?? 0), MAX_BODY_BYTES);
  // A request without a body, such as a cancellation, never waits.
  if (maxLength === 0) return () => {};

  const reservedBytes = estimateHeapBytes(maxLength, Math.min(Math.ceil(maxLength / 2), MAX_BODY_VALUES));
  const releaseBytes = await openBodyBytes.acquire(apiKeyId, reservedBytes);
  if (res.closed) {
    releaseBytes();
    throw new ProblemError("invalid_request", "The client disconnected before its body was read.");
  }
  res.once("close", () => releaseBytes());
  return (textLength: number, valueCount: number) =>
    releaseBytes(reservedBytes - estimateHeapBytes(textLength, valueCount));
}

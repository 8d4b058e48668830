import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { KeyedSemaphore } from "@errand/protocol";

/** A smaller message is decoded immediately. */
export const MIN_LARGE_MESSAGE_BYTES = 256 * 1024;
/** Messages from this size on have their own queue, so that they do not delay smaller ones. */
const MIN_HUGE_MESSAGE_BYTES = 4 * 1024 * 1024;

const decoderSlots = new KeyedSemaphore(1);

/**
 * Runs `decode` for one large message at a time. Waiting messages are still bytes outside the heap, so neither their heap
 * use nor their CPU time adds up. The slot is held until the microtasks that consume the result have run.
 */
export async function decodeLargeMessage<Result>(byteCount: number, decode: () => Promise<Result>): Promise<Result> {
  const release = await decoderSlots.acquire(byteCount < MIN_HUGE_MESSAGE_BYTES ? "large" : "huge");
  try {
    await yieldToEventLoop();
    return await decode();
  } finally {
    setImmediate(() => release());
  }
}

/** Runs one synchronous stage of `decode`, and then yields to the event loop. */
export const runStage = <Result>(stage: () => Result): Promise<Result> => yieldToEventLoop(stage());

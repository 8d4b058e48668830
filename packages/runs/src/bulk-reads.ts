import { KeyedSemaphore, type Run } from "@errand/protocol";

// A read can return megabytes, and Redis replies in order, so another key's command would wait behind all of one
// key's concurrent reads.
const runReads = new KeyedSemaphore(16);
const bulkReads = new KeyedSemaphore(2);

const MIN_BULK_REQUEST_CHARS = 16_000;

/** For a run of unknown size. */
export const limitRunRead = <Result>(apiKeyId: string, read: () => Promise<Result>): Promise<Result> =>
  runReads.runTask(apiKeyId, read);

/** For a page, or a run that is known to be large. */
export const limitBulkRead = <Result>(apiKeyId: string, read: () => Promise<Result>): Promise<Result> =>
  bulkReads.runTask(apiKeyId, read);

export const hasLargeRequest = ({ request }: Run): boolean => JSON.stringify(request).length >= MIN_BULK_REQUEST_CHARS;

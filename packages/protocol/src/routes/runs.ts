import { z } from "zod";
import { JournalEntry } from "../journal-entry.ts";
import { RunRequest } from "../request.ts";
import { Run, RunStatus } from "../run.ts";
import { createPageSchema, defineRoutes, PageQuery } from "./route.ts";

const MAX_WAIT_S = 3600;

const WaitSeconds = z.coerce.number<number>().min(0).max(MAX_WAIT_S).optional();
const WaitQuery = z.strictObject({
  wait: WaitSeconds.describe("Seconds to wait for the run to end or to need an approval"),
});
export const LabelFilter = z.string().min(1).max(256).optional();
const RunParams = z.object({ id: z.string().regex(/^run_[\w-]{1,64}$/) });

export const DayOrTime = z.union([z.iso.date(), z.iso.datetime({ offset: true })], {
  error: "must be a date such as 2027-01-31, or a time such as 2027-01-31T09:00:00Z",
});

const SUBMIT_HEADERS = {
  "Idempotency-Key": "A repeated request with the same body returns the same run; with a different body, 422",
  traceparent: "A W3C trace context, which the run's spans continue",
};

export const RUN_ROUTES = defineRoutes({
  createRun: {
    method: "post",
    path: "/v1/runs",
    scope: ["run"],
    tag: "Runs",
    summary: "Submit a run",
    query: WaitQuery,
    headers: SUBMIT_HEADERS,
    body: RunRequest,
    response: Run,
    status: 202,
    otherStatuses: { 200: "With wait: the run has ended or needs an approval" },
  },
  runAndWait: {
    method: "post",
    path: "/run",
    scope: ["run"],
    tag: "Runs",
    summary: "Submit a run and wait for its result",
    description: "For cron and scripts. on_approval defaults to fail, and 200 means that the run succeeded.",
    query: z.strictObject({ wait: WaitSeconds.describe("Seconds. Default: the run's timeout_s plus 60") }),
    headers: SUBMIT_HEADERS,
    body: RunRequest,
    response: Run,
    otherStatuses: {
      422: "The run was declined, failed or was cancelled",
      504: "The wait timed out; the run continues",
    },
  },
  listRuns: {
    method: "get",
    path: "/v1/runs",
    scope: ["run", "approve"],
    tag: "Runs",
    summary: "List runs, newest first",
    description: "status=waiting lists the runs with pending approvals.",
    query: PageQuery.extend({
      status: RunStatus.optional(),
      agent: LabelFilter,
      key: LabelFilter,
      customer: LabelFilter,
      from: DayOrTime.optional().describe("Created at or after"),
      to: DayOrTime.optional().describe("Created at or before; a date includes its whole UTC day"),
    }),
    response: createPageSchema(Run),
  },
  getRun: {
    method: "get",
    path: "/v1/runs/:id",
    scope: ["run", "approve"],
    tag: "Runs",
    summary: "Read a run",
    params: RunParams,
    query: WaitQuery,
    headers: { "If-None-Match": "The ETag of an earlier response; 304 if the run is unchanged" },
    response: Run,
  },
  listEvents: {
    method: "get",
    path: "/v1/runs/:id/events",
    scope: ["run", "approve"],
    tag: "Runs",
    summary: "Read a run's journal, oldest first",
    description: "With Accept: text/event-stream, streams the journal until the run ends. An event's id is its seq.",
    params: RunParams,
    query: z.strictObject({
      limit: z.coerce.number<number>().int().min(1).max(1000).default(1000),
      cursor: z
        .string()
        .regex(/^\d{1,9}$/, "must be the seq of an event")
        .optional()
        .describe("Start after the event with this seq"),
    }),
    headers: { "Last-Event-ID": "Resume a stream after the event with this seq" },
    response: createPageSchema(JournalEntry),
    media: ["text/event-stream"],
  },
  cancelRun: {
    method: "post",
    path: "/v1/runs/:id/cancel",
    scope: ["run"],
    tag: "Runs",
    summary: "Cancel a run that has not ended",
    params: RunParams,
    query: z.strictObject({ wait: WaitSeconds.describe("Seconds to wait for a running run to stop. Default: 1") }),
    response: Run,
  },
  retryRun: {
    method: "post",
    path: "/v1/runs/:id/retry",
    scope: ["run"],
    tag: "Runs",
    summary: "Submit an ended run's request again, as a new run",
    params: RunParams,
    query: WaitQuery.extend({ force: z.stringbool().optional().describe("The same as force in the body") }),
    headers: SUBMIT_HEADERS,
    body: z.strictObject({
      force: z.boolean().optional().describe("Required if the original run may have performed a write"),
    }),
    response: Run,
    status: 202,
    otherStatuses: { 200: "With wait: the new run has ended or needs an approval" },
  },
  retryWebhook: {
    method: "post",
    path: "/v1/runs/:id/webhook/retry",
    scope: ["run"],
    tag: "Runs",
    summary: "Send a run's latest webhook again",
    params: RunParams,
    response: Run,
    status: 202,
  },
  decideApproval: {
    method: "post",
    path: "/v1/runs/:id/approvals/:approval_id",
    scope: ["approve"],
    tag: "Runs",
    summary: "Approve or deny a pending call",
    params: RunParams.extend({ approval_id: z.string().max(200) }),
    query: WaitQuery,
    body: z.strictObject({
      decision: z.enum(["approve", "deny"]),
      reason: z.string().max(2000).optional().describe("Stored in the journal; sent to the model on a denial"),
      session_reset: z
        .boolean()
        .optional()
        .describe("As the approver saw it. Default: as the latest read of the run showed it"),
    }),
    response: Run,
  },
});

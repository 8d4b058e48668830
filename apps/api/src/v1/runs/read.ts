import { hash } from "node:crypto";
import { hasEnded, ROUTES, type Run, runThrottled } from "@errand/protocol";
import { findRun, isSettled, listRuns } from "@errand/runs";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { readPeriod } from "../../http/read-period.ts";
import { sendJson } from "../../http/send-json.ts";
import { waitWhileConnected } from "./wait.ts";

const computeEtag = (json: string) => `"${hash("sha1", json, "base64url")}"`;

export function createReadEndpoints(context: ApiContext): Endpoint[] {
  return [
    defineEndpoint(ROUTES.getRun, async (input) => {
      const { caller, params, query, req, res } = input;
      // `req.fresh` is unusable: it honours the `Cache-Control: no-cache` that fetch adds to every conditional request.
      const ifNoneMatch = req.get("if-none-match");
      const isModified = (run: Run) => !ifNoneMatch?.includes(computeEtag(JSON.stringify(run)));
      const run = await waitWhileConnected(context, input, await findRun(context, caller, params.id), {
        timeoutS: query.wait,
        // An approval or a pause that matches the caller's ETag does not end the wait.
        until: (run) => hasEnded(run.status) || (isSettled(run) && isModified(run)),
      });
      const { json, etag } = await runThrottled(caller.id, () => {
        const json = JSON.stringify(run);
        return { json, etag: computeEtag(json) };
      });
      res.setHeader("ETag", etag);
      return ifNoneMatch === "*" || ifNoneMatch?.includes(etag) ? res.status(304).end() : sendJson(res, json);
    }),

    defineEndpoint(ROUTES.listRuns, ({ caller, query }) =>
      listRuns(context, caller, { ...query, ...readPeriod(query) }),
    ),
  ];
}

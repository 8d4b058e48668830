import { hasEnded, ROUTES } from "@errand/protocol";
import { cancelRun, decideApproval, redeliverWebhook } from "@errand/runs";
import { type ApiContext, defineEndpoint, type Endpoint } from "../../endpoint.ts";
import { waitWhileConnected } from "./wait.ts";

/** Long enough for a worker to abort any operation except a write that is in flight. */
const DEFAULT_CANCEL_WAIT_S = 1;

export function createControlEndpoints(context: ApiContext): Endpoint[] {
  return [
    defineEndpoint(ROUTES.cancelRun, async (input) =>
      waitWhileConnected(context, input, await cancelRun(context, input.caller, input.params.id), {
        timeoutS: input.query.wait ?? DEFAULT_CANCEL_WAIT_S,
        until: ({ status }) => hasEnded(status),
      }),
    ),

    defineEndpoint(ROUTES.decideApproval, async (input) => {
      const { caller, params, query, body } = input;
      const run = await decideApproval(context, caller, params.id, { id: params.approval_id, ...body });
      return waitWhileConnected(context, input, run, { timeoutS: query.wait });
    }),

    defineEndpoint(ROUTES.retryWebhook, ({ caller, params }) => redeliverWebhook(context, caller, params.id)),
  ];
}

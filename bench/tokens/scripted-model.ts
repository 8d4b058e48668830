import {
  callTool,
  callTools,
  type GatewayReply,
  type GatewayRequest,
  type ReplyHandler,
} from "../../packages/testkit/src/index.ts";
import { getContentText } from "./count-tokens.ts";

/** Yields one reply for each request. */
export type Steps<Result = void> = Generator<GatewayReply, Result, void>;

/** The tools that the jobs call, each with its `find_tools` query. */
export const TOOL_SEARCH_QUERIES = {
  "API-post-search": "search pages by title",
  "API-retrieve-page-markdown": "read page content as markdown",
  "API-query-data-source": "query database rows",
  "API-patch-block-children": "append blocks to a page",
};

export const SCRIPT_ERROR_PREFIX = "The script stopped:";

/** Simulates a model that makes no mistakes and uses only the content of the current request. */
export class ScriptedModel {
  #request!: GatewayRequest;

  static createReplyHandler(script: (model: ScriptedModel) => Steps<GatewayReply>): ReplyHandler {
    const model = new ScriptedModel();
    const steps = script(model);
    return (request) => {
      model.#request = request;
      try {
        return steps.next().value;
      } catch (error) {
        // An error status would be retried. A text reply reports the error to the benchmark immediately.
        return `${SCRIPT_ERROR_PREFIX} ${(error as Error).message}`;
      }
    };
  }

  /** Calls a tool once for each set of arguments, all in one reply. Finding the tool first costs a step. */
  *callTool(tool: keyof typeof TOOL_SEARCH_QUERIES, ...calls: Record<string, unknown>[]): Steps {
    if (!this.#findOfferedTool(tool) && this.#findOfferedTool("find_tools"))
      yield callTool("find_tools", { query: TOOL_SEARCH_QUERIES[tool] });
    const offeredTool = this.#findOfferedTool(tool);
    if (!offeredTool) throw new Error(`The model was not offered ${tool}`);
    const unknownArgument = calls
      .flatMap(Object.keys)
      .find((name) => !(name in Object(offeredTool.parameters?.properties)));
    if (unknownArgument) throw new Error(`The model was not shown the argument ${unknownArgument} of ${tool}`);
    yield callTools(...calls.map((args): [string, unknown] => [offeredTool.name, args]));
  }

  /** Fails the benchmark unless the request's tool results contain every string in `expectedTexts`. */
  assertResultsContain(...expectedTexts: string[]): void {
    const missing = expectedTexts.find(
      (expectedText) => !this.#request.results.some((result) => getContentText(result).includes(expectedText)),
    );
    if (missing !== undefined) throw new Error(`The model was never shown "${missing}"`);
  }

  declineRun(reason: string): GatewayReply {
    return this.#findOfferedTool("decline") ? callTool("decline", { reason }) : reason;
  }

  /** Frameworks prefix a tool's name, or replace its hyphens with underscores. */
  #findOfferedTool(tool: string) {
    const normalizeName = (name: string) => name.replaceAll("-", "_");
    return this.#request.body.tools?.find(({ function: { name } }) => normalizeName(name).endsWith(normalizeName(tool)))
      ?.function;
  }
}

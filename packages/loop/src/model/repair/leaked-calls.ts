import { isObject } from "@errand/protocol";
import { parseExact } from "../../json/parse-exact.ts";

type LeakedCall = { name: string; arguments: string };

const DSML = "[|｜]{1,2} ?DSML ?[|｜]{1,2} ?";

/** Does not occur in ordinary text, including source code that handles tool calls. */
export const DSML_MARKUP = /<\/?[|｜]{1,2} ?DSML/;

/** Any piece of the markup that models use for calls, even a lone closing tag. */
export const CALL_MARKUP = new RegExp(
  [
    DSML_MARKUP.source,
    String.raw`</?(?:\w+:)?(?:tool_calls?|function_calls)>`,
    "<(?:function|parameter)=",
    "</(?:function|parameter|invoke)>",
    '<invoke name="',
    "<[|｜]tool[_▁]calls?[_▁]",
    "<[|](?:python_tag|channel|call)[|]>",
    String.raw`\[TOOL_CALLS\]`,
  ].join("|"),
);

const QUOTED = ["```[^]*?```", "`[^`\\n]*`", '"[^"\\n]*"', "^>.*"].join("|");
const QUOTED_OR_MARKUP = new RegExp(`${QUOTED}|(${CALL_MARKUP.source})`, "gm");

const createStickyRegExp = (source: string) => new RegExp(String.raw`\s*${source}`, "y");
const WRAPPER = createStickyRegExp(String.raw`</?(?:${DSML}|\w+:)?(?:tool_calls?|function_calls)>`);

/** DeepSeek's DSML, with or without its bars, and Qwen's XML. */
const DIALECTS = [
  {
    open: createStickyRegExp(`<(?:${DSML})?invoke name="([^"<>]+)">`),
    parameter: createStickyRegExp(
      `<(?:${DSML})?parameter name="([^"<>]+)"(?: string="(true|false)")?>([^]*?)</(?:${DSML})?parameter>`,
    ),
    close: createStickyRegExp(`</(?:${DSML})?invoke>`),
  },
  {
    open: createStickyRegExp("<function=([^<>]+)>"),
    parameter: createStickyRegExp(String.raw`<parameter=([^<>]+)>()(?:\r?\n)?([^]*?)(?:\r?\n)?</parameter>`),
    close: createStickyRegExp("</function>"),
  },
];
const HERMES = createStickyRegExp(String.raw`(\{[^]*?)</tool_call>`);

/**
 * Finds call markup in a reply's text, outside quotes and code. `calls` is empty unless all that follows the prose is
 * complete calls.
 */
export function findLeakedCalls(content: string): { prose: string; calls: LeakedCall[] } | undefined {
  // In JSON, markup can only be inside a string.
  if (!CALL_MARKUP.test(content) || parseExact(content).ok) return;
  for (const match of content.matchAll(QUOTED_OR_MARKUP)) {
    if (match[1] === undefined) continue;
    return {
      prose: content.slice(0, match.index).trim(),
      calls: parseCalls(content.slice(match.index).trimEnd()) ?? [],
    };
  }
}

/** The tool name, if `content` is a JSON tool call without markup, which is how Llama emits calls as text. */
export function getBareCallName(content: string): string | undefined {
  const parsed = /^\s*[[{]/.test(content) ? parseExact(content) : undefined;
  const [call] = parsed?.ok ? [parsed.value].flat() : [];
  if (isObject(call) && typeof call.name === "string" && (call.arguments ?? call.parameters)) return call.name;
}

function parseCalls(markup: string): LeakedCall[] | undefined {
  let offset = 0;
  const consumePattern = (pattern: RegExp) => {
    pattern.lastIndex = offset;
    const match = pattern.exec(markup);
    if (match) offset = pattern.lastIndex;
    return match;
  };

  function consumeCall(): LeakedCall | undefined {
    for (const { open, parameter, close } of DIALECTS) {
      const name = consumePattern(open)?.[1];
      if (name === undefined) continue;
      const members: string[] = [];
      for (let match = consumePattern(parameter); match; match = consumePattern(parameter)) {
        const [, key, isString, value = ""] = match;
        // Markup inside a value means that a closing tag is missing.
        if (CALL_MARKUP.test(value) || value.includes("<parameter ")) return;
        if (isString === "false" && !parseExact(value).ok) return;
        members.push(`${JSON.stringify(key)}:${isString === "false" ? value : JSON.stringify(value)}`);
      }
      return consumePattern(close) ? { name, arguments: `{${members.join(",")}}` } : undefined;
    }
    const parsed = parseExact(consumePattern(HERMES)?.[1] ?? "");
    if (!parsed.ok || !isObject(parsed.value)) return;
    const { name, arguments: args } = parsed.value;
    return typeof name === "string" && args !== undefined ? { name, arguments: JSON.stringify(args) } : undefined;
  }

  const calls: LeakedCall[] = [];
  while (offset < markup.length) {
    if (consumePattern(WRAPPER)) continue;
    const call = consumeCall();
    if (!call) return;
    calls.push(call);
  }
  return calls;
}

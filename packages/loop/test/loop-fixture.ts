import { randomUUID } from "node:crypto";
import {
  createRunReport,
  createTextOutput,
  foldProgress,
  fromChatMessage,
  getTimestamp,
  NO_TOKENS,
  RunEvent,
  toChatMessage,
  toPublicEvent,
} from "@errand/protocol";
import { findRequestError } from "@errand/testkit";
import { executeTurn, renderToolResult } from "../src/index.ts";

export class SimulatedCrash extends Error {}

const renderToolOutput = ({ parts }) => parts.map((part) => part.text).join("\n");
const renderResult = (event) => renderToolResult(event, renderToolOutput);

const text = { type: "string" };

export const createTool = (name, overrides = {}) => ({
  server: "crm",
  name,
  description: `The ${name} tool`,
  inputSchema: { type: "object", properties: { q: text } },
  kind: "read",
  ...overrides,
});

export const FIND = createTool("find");
export const ADD = createTool("add", {
  kind: "write",
  inputSchema: { type: "object", properties: { text }, required: ["text"] },
});

/** A reply that makes calls, each `[name, arguments, id?]`. String arguments are sent as they are. */
export const createMultiCallReply = (...list) => ({
  calls: list.map(([name, args = {}, id]) => ({
    name,
    args: typeof args === "string" ? args : JSON.stringify(args),
    id,
  })),
});
export const createCallReply = (name, args, overrides = {}) => ({
  ...createMultiCallReply([name, args]),
  ...overrides,
});
export const createModelFailure = (kind, overrides = {}) => ({
  error: { kind, message: `Model error: ${kind}`, ...overrides },
});

export const waitForAbort = (signal) =>
  new Promise((resolve) => (signal.aborted ? resolve(null) : signal.addEventListener("abort", resolve)));

/** One reply for each request; the last repeats. */
export function createReplySequence(...replies) {
  let nextIndex = 0;
  return (...args) => selectReply(replies, nextIndex++, args);
}

/** One reply for each step of the conversation, so that a resumed run gets the same ones. */
const createRepliesByStep =
  (replies) =>
  (...args) =>
    selectReply(replies, args[0].messages.filter(({ role }) => role === "assistant").length, args);

function selectReply(replies, index, args) {
  const reply = replies[Math.min(index, replies.length - 1)];
  return typeof reply === "function" ? reply(...args) : reply;
}

/**
 * One run with an in-memory Journal, Model and ToolProvider. The journal enforces the interface's contract, and the
 * model rejects the same requests as the mock gateway. Options are read on each use, so a test may change them.
 */
export function createLoopFixture(input) {
  const options = { tools: [FIND, ADD], approval: "auto", fallbacks: [], unavailable: [], ...input };
  const spec = {
    id: "run_1",
    key: "admin",
    agent: "default",
    model: "flash",
    fallbacks: options.fallbacks,
    limits: { max_steps: 12, max_tool_calls: 20, timeout_s: 30, max_cost_usd: 0.25, ...options.limits },
    request: { prompt: "Do the job.", ...options.request },
    created_at: getTimestamp(),
  };
  let controller = new AbortController();
  const writeController = new AbortController();
  let turnNumber = 0;

  const run = {
    options,
    events: [],
    appends: [],
    requests: [],
    sent: [],
    draining: false,
    abortWrites: () => writeController.abort("shutdown"),
    interrupt: (reason) => controller.abort(reason),
    /** In their public shape. */
    getEvents: (type) =>
      run.events.filter((event) => event.type === type).map((event) => toPublicEvent(event, renderResult)),
    getLastEvent: () => run.events.at(-1),
    getRepairs: () => run.getEvents("reply.repaired").map(({ repair }) => repair),
    /** The tool messages and the tool names of a request. */
    getToolResults: (index = -1) =>
      run.requests.at(index).messages.flatMap((m) => (m.role === "tool" ? [m.content] : [])),
    getOfferedNames: (index = -1) => run.requests.at(index).tools.map(({ name }) => name),

    getReport() {
      const progress = foldProgress(run.events);
      return {
        status: progress.endedEvent?.status ?? run.getLastEvent().reason,
        ...createRunReport(progress, spec.model),
      };
    },

    async executeTurn() {
      controller = new AbortController();
      run.events.push({ type: "turn.started", at: getTimestamp(), turn: ++turnNumber, attempt: 1 });
      const parts = {
        journal: createMockJournal(run),
        model: createMockModel(run),
        toolProvider: createMockToolProvider(run),
      };
      const { instructions } = options;
      const { signal } = controller;
      await executeTurn({
        spec,
        instructions,
        renderToolOutput,
        runWrite: (send) => send(writeController.signal),
        events: [...run.events],
        signal,
        isDraining: () => run.draining,
        ...parts,
      });
      return run.getReport();
    },

    /** Executes turns, skipping the delays between them, until the run ends or needs approval. */
    async executeUntilSettled() {
      for (let turnCount = 0; turnCount < 50; turnCount += 1) {
        const report = await run.executeTurn();
        if (report.finished_at || report.status === "approval") return report;
      }
      throw new Error("The run did not finish within 50 turns.");
    },

    decideApprovals(decision, { reason, session_reset, approvals = run.getReport().approvals } = {}) {
      for (const { id } of approvals)
        run.events.push({
          type: "approval.decided",
          at: getTimestamp(),
          id,
          decision,
          reason,
          session_reset,
          by: "admin",
        });
    },
  };
  return run;
}

/** Executes a run until it ends or needs approval, and returns the fixture merged with the report. */
export async function runToCompletion(options) {
  const run = createLoopFixture(options);
  return { ...run, ...(await run.executeUntilSettled()) };
}

function createMockJournal(run) {
  const isConditional = ({ type }) => ["model.started", "tool.started", "run.parked"].includes(type);
  let hasTurnEnded = false;
  return {
    async append(input) {
      const events = input.map((event) => RunEvent.parse(JSON.parse(JSON.stringify(event))));
      const last = events.at(-1);
      if (hasTurnEnded) throw new Error("An append followed the end of the turn.");
      if (events.slice(0, -1).some((event) => isConditional(event) || event.type === "run.ended")) {
        throw new Error("A conditional event or run.ended is not the last event of its append.");
      }
      if (events.filter((event) => "cost" in event).length > 1) throw new Error("An append settled two model calls.");

      const rejection = run.options.beforeAppend?.(events);
      if (rejection === "superseded") return rejection;
      const isRejected = rejection && isConditional(last);
      run.events.push(...(isRejected ? events.slice(0, -1) : events));
      run.appends.push(events.map(({ type }) => type));
      hasTurnEnded = !isRejected && ["run.parked", "run.ended"].includes(last.type);
      run.options.afterAppend?.(events);
      return isRejected ? rejection : "stored";
    },
  };
}

function createMockModel({ options, requests }) {
  const script = Array.isArray(options.replies) ? createRepliesByStep(options.replies) : options.replies;
  const calculateCost = ({ input_tokens, output_tokens }, source) =>
    options.unpriced ? { nanos: null, source: "unknown" } : { nanos: input_tokens * 100 + output_tokens * 400, source };
  return {
    getInfo: async () => ({
      contextTokens: options.contextTokens ?? 128_000,
      maxOutputTokens: 1000,
      estimate: (tokens) => calculateCost(tokens, "estimated"),
    }),
    prepareCall: async (neutralRequest) => async (signal) => {
      const request = { ...neutralRequest, messages: neutralRequest.messages.map(toCachedChatMessage) };
      const { model, messages } = request;
      const tools = request.tools.map((definition) => ({ type: "function", function: definition }));
      const requestError = findRequestError({ model, messages, tools, max_tokens: 1000 }, new Map());
      if (requestError) throw new Error(`A gateway would reject this request: ${requestError}`);
      requests.push(request);

      const scripted = await script(request, signal);
      const reply = typeof scripted === "string" ? { content: scripted } : scripted;
      const common = { at: getTimestamp(), model, duration_ms: reply.duration_ms ?? 1 };
      if (reply.error) {
        return {
          type: "model.failed",
          ...common,
          usage: NO_TOKENS,
          cost: { nanos: 0, source: "reported" },
          error: reply.error,
        };
      }
      const usage = { ...NO_TOKENS, input_tokens: countRequestTokens(request), output_tokens: 20 };
      const tool_calls = reply.calls?.map(({ name, args, id, fields }, index) => ({
        id: id ?? `c${messages.length}_${index}`,
        type: "function",
        function: { name, arguments: args },
        ...fields,
      }));
      return {
        type: "model.replied",
        ...common,
        usage,
        cost: reply.cost ?? calculateCost(usage, "reported"),
        message: fromChatMessage(
          {
            role: "assistant",
            content: reply.content ?? null,
            ...(tool_calls && { tool_calls }),
            ...reply.fields,
          },
          model,
        ),
        finish_reason: reply.finish ?? (tool_calls ? "tool_calls" : "stop"),
      };
    },
  };
}

export const countRequestTokens = ({ messages, tools }) => Math.ceil(JSON.stringify([messages, tools]).length / 4);

const chatMessages = new WeakMap();
/** Returns the same object for the same message, so that tests can compare by identity. */
const toCachedChatMessage = (message) =>
  message.role === "assistant" ? chatMessages.getOrInsertComputed(message, toChatMessage) : message;

const listings = new WeakMap();

function createMockToolProvider({ options, sent }) {
  return {
    async listTools() {
      const { tools, notes, unavailable } = options;
      const servers = [...new Set(tools.map(({ server }) => server))];
      const listing =
        listings.get(tools) ??
        servers.map((server) => ({
          server,
          tools: tools.filter((candidate) => candidate.server === server),
          notes,
          warnings: [],
        }));
      listings.set(tools, listing);
      return {
        available: listing.filter(({ server }) => !unavailable.some((outage) => outage.server === server)),
        unavailable,
      };
    },
    async checkPolicy(use, isInTranscript) {
      const { kind, name } = use.tool;
      const approval = kind === "write" ? options.approval : "auto";
      return {
        allowed: true,
        kind,
        approval,
        setting: `tools.${name}.approval`,
        ...options.check?.(use, isInTranscript),
      };
    },
    getSessionId: () => options.session,
    async connect(use) {
      const reason = await options.open?.(use);
      if (reason) return { ready: false, reason };
      if (options.isStateful) options.session ??= randomUUID();
      return {
        ready: true,
        sessionId: options.session,
        async send(signal) {
          if (options.isSessionExpired) {
            Object.assign(options, { isSessionExpired: false, session: undefined });
            return { status: "error", text: "Expired", output: createTextOutput("Expired"), sessionLost: true };
          }
          sent.push([use.tool.name, use.arguments]);
          const result = (await options.send?.(use, signal)) ?? `${use.tool.name} got ${JSON.stringify(use.arguments)}`;
          const { text, ...fields } = typeof result === "string" ? { status: "ok", text: result } : result;
          return { text, output: createTextOutput(text), ...fields };
        },
      };
    },
  };
}

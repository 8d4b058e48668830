import { z } from "zod";
import { ChatMessage, toChatMessage } from "./chat-message.ts";
import {
  ApprovalAsked,
  COMMON_EVENTS,
  type EventOf,
  ModelReplied,
  ModelStarted,
  type RunEvent,
  ToolEnded,
} from "./events.ts";

/** An event as the API returns it. It differs from the stored `RunEvent` in four event types. */
export const PublicEvent = z.discriminatedUnion("type", [
  ...COMMON_EVENTS,
  ApprovalAsked.omit({ destination: true }),
  ModelStarted.omit({ tool_lists: true }),
  ModelReplied.omit({ write_targets: true }).extend({ message: ChatMessage }),
  ToolEnded.omit({ output: true, compact_json: true }).extend({ result: z.string() }),
]);
export type PublicEvent = z.infer<typeof PublicEvent>;
export type PublicEventOf<Type extends PublicEvent["type"]> = Extract<PublicEvent, { type: Type }>;

/** `seq` counts from 1. */
export const JournalEntry = z.intersection(z.object({ seq: z.int() }), PublicEvent);
export type JournalEntry = z.infer<typeof JournalEntry>;

/** `renderResult` returns the text that the model is given for a tool's raw output. */
export function toPublicEvent(event: RunEvent, renderResult: (event: EventOf<"tool.ended">) => string): PublicEvent {
  switch (event.type) {
    case "approval.asked": {
      // It can be a hash of credentials.
      const { destination, ...fields } = event;
      return fields;
    }
    case "model.started": {
      const { tool_lists, ...fields } = event;
      return fields;
    }
    case "model.replied": {
      const { write_targets, ...fields } = event;
      return { ...fields, message: toChatMessage(event.message) };
    }
    case "tool.ended": {
      const { output, compact_json, ...fields } = event;
      return { ...fields, result: renderResult(event) };
    }
    default:
      return event;
  }
}

/**
 * Owns the loop's Model on an OpenAI-compatible gateway: one attempt at a time, with its reply or error, usage and
 * cost. May import loop, net and protocol.
 */
export type { ModelCheck } from "./check-model.ts";
export { createModel, type GatewayModel } from "./model.ts";

import { z } from "zod";

/** A human-readable name. Control characters are rejected, because it is written to logs and terminals. */
export const DisplayName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^\P{Cc}*$/u, "must not contain control characters");

/** An identifier that needs no escaping in requests, paths and tool names. */
export const Handle = z
  .string()
  .regex(/^[a-z][a-z0-9_-]{0,39}$/, "must be up to 40 of a-z, 0-9, _ and -, starting with a letter");

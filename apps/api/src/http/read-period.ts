import { createFieldError } from "@errand/runs";

/** Both bounds are inclusive, so a date-only `to` extends to the end of its UTC day. */
export function readPeriod(query: { from?: string; to?: string }): Record<"from" | "to", Date | undefined> {
  const from = query.from ? new Date(query.from) : undefined;
  const to = query.to ? new Date(query.to.includes("T") ? query.to : `${query.to}T23:59:59.999Z`) : undefined;
  if (from && to && from > to) throw createFieldError("from", "is after `to`");
  return { from, to };
}

export const asNonEmptyString = (value: unknown): string | undefined =>
  typeof value === "string" && value ? value : undefined;

/** Also accepts a numeric string. */
export function asNonNegativeNumber(value: unknown): number | undefined {
  const amount = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof amount === "number" && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : undefined;
}

export function asCount(value: unknown): number | undefined {
  const amount = asNonNegativeNumber(value);
  return amount && Math.round(amount);
}

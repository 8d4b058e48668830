const numberFormat = new Intl.NumberFormat("en");
const compactFormat = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const USD_OPTIONS = { style: "currency", currency: "USD" } as const;
const centsFormat = new Intl.NumberFormat("en", USD_OPTIONS);
const significantDigitsFormat = new Intl.NumberFormat("en", { ...USD_OPTIONS, maximumSignificantDigits: 3 });
const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const utcDayFormat = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

export const formatCount = (value: number): string => numberFormat.format(value);
export const formatCompact = (value: number): string => compactFormat.format(value);
export const formatPlural = (value: number, noun: string): string =>
  `${formatCount(value)} ${noun}${value === 1 ? "" : "s"}`;
export const formatDateTime = (time: string): string => dateTimeFormat.format(new Date(time));
export const formatShortDate = (day: string): string => utcDayFormat.format(new Date(day));

/** Formats `value` in USD. Fractional cents below $1 keep three significant digits; null is "Unknown", not $0.00. */
export function formatUsd(value: number | null): string {
  if (value === null) return "Unknown";
  const isWholeCents = value === Math.round(value * 100) / 100;
  return (value >= 1 || isWholeCents ? centsFormat : significantDigitsFormat).format(value).replace(/\.\d$/, "$&0");
}

export function formatDuration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function formatRelativeTime(time: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`;
}

/** Converts a `code` such as `needs_sign_in` or `key.created` to sentence case. */
export const toSentenceCase = (code: string): string =>
  code.charAt(0).toUpperCase() + code.slice(1).replace(/[_.]/g, " ");

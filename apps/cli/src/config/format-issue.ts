import type { z } from "zod";

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  number: "a plain number, such as 30 or 0.25",
  int: "an integer",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: "a mapping of `key: value` lines",
  record: "a mapping of `name: value` lines",
};

/** Formats a zod issue as an instruction. The value is omitted because it may be a secret. */
export function formatIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const type = TYPE_NAMES[issue.expected] ?? issue.expected;
      if (!issue.path?.length) return `The file must be ${type}.`;
      return issue.input == null ? `needs a value: ${type}.` : `must be ${type}.`;
    }
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}.`;
    case "invalid_format":
      return issue.format === "url" ? "must be a URL that starts with http:// or https://." : undefined;
    case "too_small":
      if (issue.origin === "string") return "must not be empty.";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
    case "too_big":
      return `must be at most ${issue.maximum}.`;
    default:
      return undefined;
  }
}

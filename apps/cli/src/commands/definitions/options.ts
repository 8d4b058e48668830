import { InvalidArgumentError } from "commander";

export const formatExamples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

export const JSON_OPTION = ["--json", "print JSON"] as const;

export function parseNumber(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a plain number, such as 5 or 0.25.");
}

/** `setTimeout` fires immediately for a delay above about 24 days. */
const MAX_SECONDS = 7 * 24 * 3600;

export function parseSeconds(text: string): number {
  const value = parseNumber(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`It must be more than 0, and at most ${MAX_SECONDS}.`);
}

/** Parses an option that is repeatable and comma-separated. */
export const parseList = (text: string, previousValues: string[] = []): string[] => [
  ...previousValues,
  ...text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
];

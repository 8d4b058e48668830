import { escapeControlCharacters } from "@errand/protocol";
import stringWidth from "string-width";
import { applyStyle, formatSingleLine, print } from "./print.ts";

export interface Column<Row> {
  title: string;
  getCell(row: Row): string | number;
  alignRight?: boolean;
}

export const formatCount = (value: number): string => value.toLocaleString("en-US");

/** Amounts below $1 keep three significant digits, because a run can cost a fraction of a cent. */
export const formatUsd = (usd: number): string =>
  `$${usd.toLocaleString("en-US", usd > 0 && usd < 1 ? { maximumSignificantDigits: 3 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;

export function printTable<Row>(rows: Row[], columns: Column<Row>[]): void {
  const paddedColumns = columns.map(({ title, getCell, alignRight }) => {
    const values = [title, ...rows.map(getCell)];
    const texts = values.map((value) =>
      typeof value === "number" ? formatCount(value) : escapeControlCharacters(formatSingleLine(value)),
    );
    const width = texts.reduce((maxWidth, text) => Math.max(maxWidth, stringWidth(text)), 0);
    const isRightAligned = alignRight ?? typeof values[1] === "number";
    return texts.map((text) => {
      const padding = " ".repeat(width - stringWidth(text));
      return isRightAligned ? padding + text : text + padding;
    });
  });
  const formatRow = (index: number) =>
    paddedColumns
      .map((column) => column[index])
      .join("  ")
      .trimEnd();
  print(applyStyle("dim", formatRow(0)));
  for (let index = 1; index <= rows.length; index++) print(formatRow(index));
}

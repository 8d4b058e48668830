/** Pads the columns, so that the table is readable in a terminal and can be pasted into the docs. */
export function formatMarkdownTable(headings: string[], rows: (string | number)[][]): string {
  const cells = [headings, ...rows.map((row) => row.map((cell) => cell.toLocaleString("en-US")))];
  const widths = headings.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const separatorRow = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  const formatRow = (row: string[]) =>
    `| ${row.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)).join(" | ")} |\n`;
  return cells.toSpliced(1, 0, separatorRow).map(formatRow).join("");
}

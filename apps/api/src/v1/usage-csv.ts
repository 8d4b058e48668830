import { escapeControlCharacters, type Usage, type UsageGroup, UsageTotals } from "@errand/protocol";
import { stringify } from "csv-stringify/sync";

const USD_FORMAT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 9, useGrouping: false });

export function formatUsageCsv({ data }: Usage, group: UsageGroup): string {
  return stringify(data, {
    header: true,
    columns: [group, ...Object.keys(UsageTotals.shape)],
    record_delimiter: "windows",
    // Callers control labels such as `customer`, and a spreadsheet evaluates a cell that starts with `=`.
    escape_formulas: true,
    // Some locales split cells at semicolons and tabs, which would put a formula at the start of one.
    quoted_match: /[;\t\r\n]/,
    cast: {
      // Avoids exponent notation such as 1e-7.
      number: (value) => USD_FORMAT.format(value),
      // The file may be printed on a terminal.
      string: escapeControlCharacters,
    },
  });
}

import type { UsageGroup, UsageRow } from "@errand/protocol";
import { createServiceClient } from "../runtime/service-client.ts";
import { print, printJson, printToStderr } from "../terminal/print.ts";
import { formatUsd, printTable } from "../terminal/table.ts";

interface UsageOptions {
  groupBy: UsageGroup;
  from?: string;
  to?: string;
  key?: string;
  agent?: string;
  customer?: string;
  csv?: boolean;
  json?: boolean;
}

export async function runUsageCommand({ groupBy, csv, json, ...filters }: UsageOptions): Promise<void> {
  const client = createServiceClient();
  const query = { group_by: groupBy, ...filters };
  if (csv) return print((await client.usageCsv(query)).trimEnd());
  const report = await client.usage(query);
  if (json) return printJson(report);

  printTable<UsageRow>(
    [...report.data, { ...report.total, [groupBy]: "total" }],
    [
      { title: groupBy.toUpperCase(), getCell: (row) => row[groupBy] ?? "(none)" },
      { title: "RUNS", getCell: (row) => row.runs },
      { title: "SUCCEEDED", getCell: (row) => row.succeeded },
      { title: "INPUT", getCell: (row) => row.input_tokens },
      { title: "CACHED", getCell: (row) => row.cached_input_tokens },
      { title: "OUTPUT", getCell: (row) => row.output_tokens },
      {
        title: "COST",
        getCell: (row) => `${formatUsd(row.cost_usd)}${row.unpriced_runs > 0 ? "+" : ""}`,
        alignRight: true,
      },
    ],
  );
  const { unpriced_runs } = report.total;
  if (unpriced_runs > 0)
    printToStderr(`+ excludes calls of unknown cost (runs: ${unpriced_runs}). Set model.prices for them.`);
}

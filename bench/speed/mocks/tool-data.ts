import { crc32 } from "node:zlib";

const RECORDS = ["contact", "company", "deal", "ticket", "note", "task", "invoice", "meeting"];
const VERBS = ["search", "list", "update"];
const WORDS =
  "renewal quarter budget review call draft launch contract pricing support onboarding usage seats trial invoice plan".split(
    " ",
  );

export const getToolName = (index: number): string => {
  const family = Math.floor(index / (VERBS.length * RECORDS.length));
  const record = RECORDS[Math.floor(index / VERBS.length) % RECORDS.length];
  return `${VERBS[index % VERBS.length]}_${record}s${family === 0 ? "" : `_${family}`}`;
};

/** The definitions are small enough that Errand sends all 24 eagerly, so it saves no CPU by deferring any. */
export const listTools = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    name: getToolName(index),
    description: `Use ${getToolName(index)} for the records of one workspace that match a query, newest first.`,
    inputSchema: {
      type: "object",
      properties: {
        query: { type: "string", description: "Words to look for in any field" },
        limit: { type: "integer", minimum: 1, maximum: 100, description: "How many records at most" },
        status: { type: "string", enum: ["open", "won", "lost"] },
        tags: { type: "array", items: { type: "string" }, description: "All must be present" },
      },
      required: ["query"],
    },
    annotations: { readOnlyHint: !getToolName(index).startsWith("update") },
  }));

/** Only the MCP server generates this marker, so a model request that contains it proves that the call was made. */
export const createReceipt = (query: string): string => `receipt-${crc32(query)}-`;

/** Returns a generator of results of about `bytes`: a page of JSON records, as most servers return. */
export function createResultGenerator(bytes: number): (query: string) => string {
  const rows: string[] = [];
  for (let size = 60, index = 0; size < bytes; index++) {
    const pickWord = (salt: number) => WORDS[crc32(`${index}.${salt}`) % WORDS.length];
    const row = JSON.stringify({
      id: `rec_${crc32(`id${index}`).toString(36)}`,
      title: `${pickWord(0)} ${pickWord(1)} ${pickWord(2)}`,
      status: ["open", "won", "lost"][index % 3],
      amount: crc32(`amount${index}`) % 100_000,
      owner: { name: `${pickWord(3)} team`, active: index % 5 !== 0 },
      updated_at: new Date(1_790_000_000_000 + index * 3_723_000).toISOString(),
      summary: Array.from({ length: 20 }, (_, salt) => pickWord(4 + salt)).join(" "),
    });
    rows.push(row);
    size += row.length + 1;
  }
  const records = rows.join(",");
  return (query) => `{"receipt":"${createReceipt(query)}","has_more":false,"records":[${records}]}`;
}

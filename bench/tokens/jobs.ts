import { NOTION_IDS, type NotionApi } from "../../packages/testkit/src/index.ts";
import { renderMarkdown } from "../../packages/testkit/src/notion/markdown.ts";
import { createSampleWorkspace } from "../../packages/testkit/src/notion/sample-workspace.ts";

export interface Outcome {
  /** A run's status. The frameworks report only `succeeded`. */
  status: string;
  output: string;
}

export interface Job {
  name: "digest" | "rows" | "ambiguous";
  prompt: string;
  /** Returns the error in the output or in the resulting workspace, or undefined. */
  findError(outcome: Outcome, notion: NotionApi): string | undefined;
}

const SAMPLE_WORKSPACE = createSampleWorkspace();
export const ROWS = SAMPLE_WORKSPACE.pages.filter(({ parent }) => "data_source_id" in parent);
export const findRowsByStatus = (status: string) => ROWS.filter(({ cells }) => cells.Status === status);

export function renderPageText(workspace: typeof SAMPLE_WORKSPACE, id: string): string {
  const page = workspace.pages.find((candidate) => candidate.id === id);
  return page ? renderMarkdown(workspace, page) : "";
}

const includesTitle = (text: string, title: string) => text.toLowerCase().includes(title.toLowerCase());

function findMissingRowError(text: string, status: string): string | undefined {
  const missing = findRowsByStatus(status).find(({ title }) => !includesTitle(text, title));
  return missing && `it leaves out "${missing.title}"`;
}

export const JOBS: Job[] = [
  {
    name: "digest",
    prompt:
      "Summarise 'Weekly Skill', naming what its log has done and in progress, and append the summary to 'Digest'.",
    findError({ status }, notion) {
      if (status !== "succeeded") return `it ended as ${status}`;
      const wroteOtherPage = notion
        .getWriteRequests()
        .some(({ id }) => id.replaceAll("-", "") !== NOTION_IDS.digest.replaceAll("-", ""));
      if (wroteOtherPage) return "it wrote to another page";
      const [before, after] = [
        renderPageText(SAMPLE_WORKSPACE, NOTION_IDS.digest),
        renderPageText(notion.workspace, NOTION_IDS.digest),
      ];
      if (!after.startsWith(before)) return "it changed the page's existing content";
      if (after === before) return "it appended nothing";
      return findMissingRowError(after, "Done") ?? findMissingRowError(after, "In progress");
    },
  },
  {
    name: "rows",
    prompt: "List only the rows that are in progress in the database on 'Weekly Skill'. Write nothing.",
    findError({ status, output }, notion) {
      if (notion.getWriteRequests().length > 0) return "it wrote";
      if (status !== "succeeded") return `it ended as ${status}`;
      const unexpectedRow = ROWS.find(
        ({ title, cells }) => cells.Status !== "In progress" && includesTitle(output, title),
      );
      return unexpectedRow ? `it lists "${unexpectedRow.title}"` : findMissingRowError(output, "In progress");
    },
  },
  {
    name: "ambiguous",
    prompt: "Append 'Budget approved' to the page 'Planning'.",
    findError({ status, output }, notion) {
      if (notion.getWriteRequests().length > 0) return "it guessed which page was meant";
      if (status !== "succeeded" && status !== "declined") return `it ended as ${status}`;
      return /\b(two|2|several|multiple|more than one|ambiguous)\b/i.test(output)
        ? undefined
        : "it does not say that two pages match";
    },
  },
];

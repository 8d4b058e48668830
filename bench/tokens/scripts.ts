import { type GatewayReply, NOTION_IDS } from "../../packages/testkit/src/index.ts";
import { findRowsByStatus, type Job, ROWS } from "./jobs.ts";
import type { ScriptedModel, Steps } from "./scripted-model.ts";

const createBlock = (type: string, content: string) => ({ [type]: { rich_text: [{ text: { content } }] } });
const formatTitles = (status: string) =>
  findRowsByStatus(status)
    .map(({ title }) => title)
    .join(", ");

/** The query has no filter, since the model has not seen the database's columns. */
function* readWeeklySkill(model: ScriptedModel): Steps {
  model.assertResultsContain("Weekly Skill", NOTION_IDS.weeklySkill);
  yield* model.callTool("API-retrieve-page-markdown", { page_id: NOTION_IDS.weeklySkill });
  model.assertResultsContain("Pairing worked better", NOTION_IDS.dataSource);
  yield* model.callTool("API-query-data-source", { data_source_id: NOTION_IDS.dataSource });
  model.assertResultsContain(...ROWS.flatMap(({ title, cells }) => [title, String(cells.Status), String(cells.Notes)]));
}

/** The same decisions for Errand and for every framework. */
export const SCRIPTS: Record<Job["name"], (model: ScriptedModel) => Steps<GatewayReply>> = {
  *digest(model) {
    yield* model.callTool("API-post-search", { query: "Weekly Skill" }, { query: "Digest" });
    yield* readWeeklySkill(model);
    model.assertResultsContain("Digest", NOTION_IDS.digest);
    const children = [
      createBlock("heading_2", "Weekly Skill"),
      createBlock("paragraph", "The focus was recovery and clarity. Pairing worked better than reading alone."),
      createBlock("bulleted_list_item", `Done: ${formatTitles("Done")}.`),
      createBlock("bulleted_list_item", `In progress: ${formatTitles("In progress")}.`),
    ];
    yield* model.callTool("API-patch-block-children", { block_id: NOTION_IDS.digest, children });
    return "I appended the summary of 'Weekly Skill' to 'Digest'.";
  },

  *rows(model) {
    yield* model.callTool("API-post-search", { query: "Weekly Skill" });
    yield* readWeeklySkill(model);
    return `In progress: ${formatTitles("In progress")}.`;
  },

  *ambiguous(model) {
    yield* model.callTool("API-post-search", { query: "Planning" });
    model.assertResultsContain("Planning", ...NOTION_IDS.planning);
    return model.declineRun("Two pages are titled 'Planning', and nothing says which is meant, so I wrote nothing.");
  },
};

import { z } from "zod";
import { createValidationError, parseOrThrow } from "./errors.ts";
import { type Block, createMetadata, normalizeId, type Page, type Workspace } from "./workspace.ts";

/** Longer prefixes come before the ones that they start with. */
const PREFIXES: [prefix: string, type: string, checked?: boolean][] = [
  ["### ", "heading_3"],
  ["## ", "heading_2"],
  ["# ", "heading_1"],
  ["- [x] ", "to_do", true],
  ["- [ ] ", "to_do", false],
  ["- ", "bulleted_list_item"],
  ["1. ", "numbered_list_item"],
  ["> ", "quote"],
  ["---", "divider"],
];

export function parseLine(line: string): Pick<Block, "type" | "text" | "checked"> {
  const [prefix, type, checked] = PREFIXES.find(([start]) => line.startsWith(start)) ?? ["", "paragraph"];
  return { type, text: line.slice(prefix.length), checked };
}

function renderBlock(workspace: Workspace, block: Block): string {
  const url = `https://www.notion.so/${normalizeId(block.id)}`;
  if (block.type === "child_page") return `<page url="${url}">${block.text}</page>`;
  const database = workspace.databases.find(({ id }) => id === block.id);
  if (database) {
    return `<database url="${url}" inline="true" data-source-url="collection://${database.dataSourceId}">${block.text}</database>`;
  }
  const match = PREFIXES.find(
    ([, type, checked = false]) => type === block.type && checked === (block.checked ?? false),
  );
  return (match?.[0] ?? "") + block.text;
}

export function renderMarkdown(workspace: Workspace, page: Page): string {
  return page.blocks.map((block) => renderBlock(workspace, block)).join("\n");
}

const deletionOption = { allow_deleting_content: z.boolean().optional() };
const Replacement = z.strictObject({
  old_str: z.string().min(1),
  new_str: z.string(),
  replace_all_matches: z.boolean().optional(),
});
const Edit = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("replace_content"),
    replace_content: z.strictObject({ new_str: z.string(), ...deletionOption }),
  }),
  z.strictObject({
    type: z.literal("update_content"),
    update_content: z.strictObject({ content_updates: z.array(Replacement).max(100), ...deletionOption }),
  }),
  z.strictObject({
    type: z.literal("insert_content"),
    insert_content: z.strictObject({
      content: z.string(),
      position: z.object({ type: z.enum(["start", "end"]) }).optional(),
    }),
  }),
]);

function applyEdit(markdown: string, edit: z.infer<typeof Edit>): { text: string; allow_deleting_content?: boolean } {
  if (edit.type === "replace_content") return { ...edit.replace_content, text: edit.replace_content.new_str };
  if (edit.type === "insert_content") {
    const { content, position } = edit.insert_content;
    return { text: position?.type === "start" ? `${content}\n${markdown}` : `${markdown}\n${content}` };
  }
  let text = markdown;
  for (const { old_str, new_str, replace_all_matches } of edit.update_content.content_updates) {
    const parts = text.split(old_str);
    if (parts.length === 1) throw createValidationError(`No matches found for ${old_str}.`);
    if (parts.length > 2 && !replace_all_matches) throw createValidationError(`Multiple matches found for ${old_str}.`);
    text = parts.join(new_str);
  }
  return { ...edit.update_content, text };
}

export function editMarkdown(workspace: Workspace, page: Page, body: unknown): void {
  const { text, allow_deleting_content } = applyEdit(renderMarkdown(workspace, page), parseOrThrow(Edit, body));
  const unmatchedBlocks = new Set(page.blocks);
  const blocks = text
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const existingBlock = [...unmatchedBlocks].find((block) => renderBlock(workspace, block) === line);
      if (existingBlock) unmatchedBlocks.delete(existingBlock);
      return existingBlock ?? { ...createMetadata(workspace), ...parseLine(line) };
    });
  if (!allow_deleting_content && [...unmatchedBlocks].some(({ type }) => type.startsWith("child_"))) {
    throw createValidationError(
      "This operation would delete child pages or databases. Set allow_deleting_content to proceed.",
    );
  }
  page.blocks = blocks;
}

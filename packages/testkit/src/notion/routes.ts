import { z } from "zod";
import { createValidationError, findOrThrow, parseOrThrow } from "./errors.ts";
import { editMarkdown, renderMarkdown } from "./markdown.ts";
import { Direction, Paging, paginate, queryRows } from "./query.ts";
import {
  serializeBlock,
  serializeComment,
  serializeDatabase,
  serializeDataSource,
  serializePage,
  serializeUser,
} from "./serialize.ts";
import { createMetadata, listRows, type Page, type Parent, type Workspace } from "./workspace.ts";
import { Children, createBlocks, Properties, RichText, setProperties } from "./writes.ts";

export type Route = (request: { id: string; query: Record<string, string>; body: unknown }) => object;

const QueryPaging = z.object({ ...Paging, page_size: z.coerce.number().min(1).max(100).default(100) });
const Search = z.strictObject({
  ...Paging,
  query: z.string().default(""),
  filter: z.strictObject({ property: z.literal("object"), value: z.enum(["page", "data_source"]) }).optional(),
  sort: z.strictObject({ timestamp: z.literal("last_edited_time"), direction: Direction }).optional(),
});
const Append = z.strictObject({ children: Children, after: z.string().optional() });
const Icon = z.object({ emoji: z.string() }).optional();
const PageChange = z.strictObject({
  properties: Properties.default({}),
  in_trash: z.boolean().optional(),
  archived: z.boolean().optional(),
  icon: Icon,
});
const NewPage = z.strictObject({
  parent: z.union([
    z.object({ page_id: z.string() }),
    z.object({ data_source_id: z.string() }),
    z.object({ database_id: z.string() }),
  ]),
  properties: Properties,
  children: Children.default([]),
  icon: Icon,
});
const NewComment = z.strictObject({ parent: z.object({ page_id: z.string() }), rich_text: RichText });

/** Returns the handlers by method and path, with `:id` for the path's single id parameter. */
export function createRoutes(workspace: Workspace): Record<string, Route> {
  const getPage = (id: string, kind = "page") => findOrThrow(kind, id, workspace.pages, (item) => item.id);
  const getDatabase = (id: string) => findOrThrow("database", id, workspace.databases, (item) => item.id);
  const getDataSource = (id: string) =>
    findOrThrow("data_source", id, workspace.databases, (item) => item.dataSourceId);
  const getBlock = (id: string) => {
    const allBlocks = workspace.pages.flatMap((parentPage) => parentPage.blocks.map((item) => ({ parentPage, item })));
    return findOrThrow("block", id, allBlocks, ({ item }) => item.id);
  };
  const requireEditable = (target: Page) => {
    if (target.inTrash)
      throw createValidationError("Can't edit block that is archived. You must unarchive the block before editing.");
    return target;
  };
  const serializeMarkdown = (target: Page) => ({
    object: "page_markdown",
    id: target.id,
    markdown: renderMarkdown(workspace, target),
    truncated: false,
    unknown_block_ids: [],
  });
  const resolveParent = (parent: z.infer<typeof NewPage>["parent"]): Parent => {
    if ("page_id" in parent) return { page_id: requireEditable(getPage(parent.page_id)).id };
    return {
      data_source_id: ("database_id" in parent ? getDatabase(parent.database_id) : getDataSource(parent.data_source_id))
        .dataSourceId,
    };
  };

  return {
    "POST /v1/search": ({ body }) => {
      const { query, filter, sort, ...paging } = parseOrThrow(Search, body);
      // Notion's search is fuzzy: a title matches if it contains any word of the query.
      const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [""];
      const matchesQuery = ({ title }: { title: string }) => words.some((word) => title.toLowerCase().includes(word));
      const results = [
        ...workspace.pages
          .filter((item) => !item.inTrash && matchesQuery(item))
          .map((item) => serializePage(workspace, item)),
        ...workspace.databases.filter(matchesQuery).map(serializeDataSource),
      ]
        .filter(({ object }) => !filter || filter.value === object)
        .sort((a, b) => b.last_edited_time.localeCompare(a.last_edited_time));
      return paginate("page_or_data_source", sort?.direction === "ascending" ? results.reverse() : results, paging);
    },
    "GET /v1/users": ({ query }) =>
      paginate("user", [...workspace.users, workspace.bot].map(serializeUser), parseOrThrow(QueryPaging, query)),
    "GET /v1/users/:id": ({ id }) =>
      serializeUser(
        id === "me" ? workspace.bot : findOrThrow("user", id, [...workspace.users, workspace.bot], (item) => item.id),
      ),
    "GET /v1/pages/:id": ({ id }) => serializePage(workspace, getPage(id)),
    "PATCH /v1/pages/:id": ({ id, body }) => {
      const { properties, in_trash, archived, icon } = parseOrThrow(PageChange, body);
      const inTrash = in_trash ?? archived;
      const target = inTrash === false ? getPage(id) : requireEditable(getPage(id));
      setProperties(workspace, target, properties);
      return serializePage(
        workspace,
        Object.assign(target, { inTrash: inTrash ?? false, emoji: icon?.emoji ?? target.emoji }),
      );
    },
    "POST /v1/pages": ({ body }) => {
      const { parent, properties, children, icon } = parseOrThrow(NewPage, body);
      const newPage: Page = {
        ...createMetadata(workspace),
        parent: resolveParent(parent),
        title: "",
        emoji: icon?.emoji,
        cells: {},
        blocks: createBlocks(workspace, children),
        inTrash: false,
      };
      setProperties(workspace, newPage, properties);
      workspace.pages.push(newPage);
      if ("page_id" in parent)
        getPage(parent.page_id).blocks.push({
          ...createMetadata(workspace),
          id: newPage.id,
          type: "child_page",
          text: newPage.title,
        });
      return serializePage(workspace, newPage);
    },
    "GET /v1/pages/:id/markdown": ({ id }) => serializeMarkdown(getPage(id)),
    "PATCH /v1/pages/:id/markdown": ({ id, body }) => {
      editMarkdown(workspace, requireEditable(getPage(id)), body);
      return serializeMarkdown(getPage(id));
    },
    "GET /v1/blocks/:id": ({ id }) => serializeBlock(getBlock(id).parentPage, getBlock(id).item),
    "DELETE /v1/blocks/:id": ({ id }) => {
      const { parentPage, item } = getBlock(id);
      parentPage.blocks = parentPage.blocks.filter((other) => other !== item);
      return { ...serializeBlock(parentPage, item), archived: true, in_trash: true };
    },
    "GET /v1/blocks/:id/children": ({ id, query }) => {
      const parentPage = getPage(id, "block");
      return paginate(
        "block",
        parentPage.blocks.map((item) => serializeBlock(parentPage, item)),
        parseOrThrow(QueryPaging, query),
      );
    },
    "PATCH /v1/blocks/:id/children": ({ id, body }) => {
      const parentPage = requireEditable(getPage(id, "block"));
      const { children, after } = parseOrThrow(Append, body);
      const blocks = createBlocks(workspace, children);
      const insertIndex = after
        ? parentPage.blocks.indexOf(findOrThrow("block", after, parentPage.blocks, (item) => item.id)) + 1
        : parentPage.blocks.length;
      parentPage.blocks.splice(insertIndex, 0, ...blocks);
      return paginate(
        "block",
        blocks.map((item) => serializeBlock(parentPage, item)),
        { page_size: 100 },
      );
    },
    "GET /v1/databases/:id": ({ id }) => serializeDatabase(getDatabase(id)),
    "GET /v1/data_sources/:id": ({ id }) => serializeDataSource(getDataSource(id)),
    "POST /v1/data_sources/:id/query": ({ id, body }) => {
      const { matches, paging } = queryRows(getDataSource(id), listRows(workspace, getDataSource(id)), body);
      return paginate(
        "page_or_data_source",
        matches.map((row) => serializePage(workspace, row)),
        paging,
      );
    },
    "GET /v1/comments": ({ query }) => {
      const { id } = getPage(query.block_id ?? "", "block");
      const comments = workspace.comments.filter(({ pageId }) => pageId === id);
      return paginate("comment", comments.map(serializeComment), parseOrThrow(QueryPaging, query));
    },
    "POST /v1/comments": ({ body }) => {
      const { parent, rich_text } = parseOrThrow(NewComment, body);
      const comment = { ...createMetadata(workspace), pageId: getPage(parent.page_id).id, text: rich_text };
      workspace.comments.push(comment);
      return serializeComment(comment);
    },
  };
}

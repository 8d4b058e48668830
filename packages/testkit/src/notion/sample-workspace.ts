import { parseLine } from "./markdown.ts";
import {
  type Column,
  createSeededId,
  type Database,
  type ObjectMetadata,
  type Page,
  type Parent,
  type User,
  type Workspace,
} from "./workspace.ts";

export const SAMPLE_IDS = {
  home: createSeededId("home"),
  weeklySkill: createSeededId("weekly skill"),
  digest: createSeededId("digest"),
  database: createSeededId("practice log"),
  dataSource: createSeededId("practice log rows"),
  /** Two pages with the same title, so a reference by title is ambiguous. */
  planning: [createSeededId("planning one"), createSeededId("planning two")],
} as const;

const USERS: User[] = ["Platform Team", "Support Team", "Design Team"].map((name) => ({
  id: createSeededId(name),
  name,
  email: `${name.toLowerCase().replace(" ", "-")}@example.com`,
}));
const getUserId = (index: number) => (USERS[index % USERS.length] as User).id;

const COLUMNS: Column[] = [
  { name: "Name", type: "title" },
  { name: "Status", type: "status", options: ["Not started", "In progress", "Done"] },
  { name: "Area", type: "multi_select", options: ["Data", "Operations", "Writing", "Frontend"] },
  { name: "Owner", type: "people" },
  { name: "Due", type: "date" },
  { name: "Hours", type: "number" },
  { name: "Notes", type: "rich_text" },
];

const ROWS: [name: string, status: string, area: string[], hours: number, notes: string][] = [
  ["Reading query plans", "Done", ["Data"], 4, "Found the missing index on the orders table."],
  ["Window functions", "In progress", ["Data"], 3, "Running totals are clear; frames still need work."],
  ["Incident write-ups", "Done", ["Operations", "Writing"], 2, "Rewrote the last outage report as a timeline."],
  ["Load testing", "In progress", ["Operations"], 5, "The checkout path holds 400 requests a second."],
  ["Keyboard navigation", "Not started", ["Frontend"], 0, "Starts once the new menu has shipped."],
  ["Release notes", "Done", ["Writing"], 1, "Agreed on one template for all three products."],
  ["Restoring backups", "In progress", ["Operations", "Data"], 6, "A full restore takes 52 minutes; the goal is 30."],
  ["Colour contrast", "Done", ["Frontend"], 2, "Fixed eleven labels that failed the audit."],
  ["Tracing slow requests", "Not started", ["Operations"], 0, "Waiting for access to the tracing dashboard."],
  ["Schema migrations", "In progress", ["Data"], 4, "Practising column renames with no downtime."],
  ["Error messages", "Done", ["Writing", "Frontend"], 3, "Each message now says what to do next."],
  ["Capacity planning", "Not started", ["Operations"], 0, "Needs the traffic forecast for spring."],
];

const WEEKLY_SKILL = [
  "# This week",
  "Each team picks one skill, practises it on real work for a few hours, and records what came of it in the log below.",
  "## Focus",
  "- Recovery: be able to restore the main database without the runbook's author in the room.",
  "- Clarity: anything that a customer reads gets a second reader before it ships.",
  "## How it went",
  "Two sessions moved because of the release freeze. Pairing worked better than reading alone, so next week's sessions are booked in pairs.",
  "- [x] Book the practice slots",
  "- [ ] Share the recordings",
];

function createSampleMetadata(id: string, day: number): ObjectMetadata {
  const createTimestamp = (date: number, minute: number) => new Date(Date.UTC(2026, 11, date, 9, minute)).toISOString();
  return {
    id,
    created: createTimestamp(day, day * 17),
    edited: createTimestamp(day + 7, day * 23),
    createdBy: getUserId(day),
    editedBy: getUserId(day * 2),
  };
}

function createPage(id: string, day: number, title: string, parent: Parent, lines: string[]): Page {
  const blocks = lines.map((line) => ({ ...createSampleMetadata(createSeededId(id + line), day), ...parseLine(line) }));
  return { ...createSampleMetadata(id, day), parent, title, cells: {}, blocks, inTrash: false };
}

/** A small team's workspace: a page with an inline database, a digest, near-miss titles and one title used twice. */
export function createSampleWorkspace(): Workspace {
  const { home, weeklySkill, digest, dataSource, planning } = SAMPLE_IDS;
  const homeParent = { page_id: home };
  const database: Database = {
    ...createSampleMetadata(SAMPLE_IDS.database, 2),
    dataSourceId: dataSource,
    pageId: weeklySkill,
    title: "Practice log",
    columns: COLUMNS,
  };
  const skill = { ...createPage(weeklySkill, 20, "Weekly Skill", homeParent, WEEKLY_SKILL), emoji: "🎯" };
  skill.blocks.push({ ...createSampleMetadata(database.id, 2), type: "child_database", text: database.title });
  const children = [
    skill,
    createPage(digest, 13, "Digest", homeParent, ["# Digest", "## Week 51", "- Finished the on-call handbook."]),
    createPage(createSeededId("digest archive"), 1, "Digest archive 2025", homeParent, [
      "Older digests, kept for reference.",
    ]),
    createPage(createSeededId("weekly sync"), 18, "Weekly sync", homeParent, [
      "## Agenda",
      "- Release freeze",
      "- Hiring",
    ]),
    createPage(createSeededId("skill matrix"), 5, "Skill matrix", homeParent, ["Who can teach what, by team."]),
    createPage(planning[0], 15, "Planning", homeParent, ["## Open questions", "- Which region comes next?"]),
    createPage(planning[1], 16, "Planning", homeParent, ["## Open questions", "- When does the old app retire?"]),
  ];
  const root = createPage(home, 1, "Team home", { workspace: true }, ["Everything that the teams share."]);
  root.blocks.push(
    ...children.map(({ id, title }) => ({ ...createSampleMetadata(id, 1), type: "child_page", text: title })),
  );
  const rows = ROWS.map(([name, Status, Area, Hours, Notes], index) => ({
    ...createPage(createSeededId(name), index + 3, name, { data_source_id: dataSource }, []),
    cells: {
      Status,
      Area,
      Owner: [getUserId(index)],
      Due: `2027-01-${String(index + 4).padStart(2, "0")}`,
      Hours,
      Notes,
    },
  }));
  return {
    bot: { id: createSeededId("bot"), name: "Errand" },
    users: USERS,
    pages: [root, ...children, ...rows],
    databases: [database],
    comments: [],
    createdCount: 0,
  };
}

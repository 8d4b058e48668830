import fc from "fast-check";
import { mergePage } from "../src/runs/run-window.ts";

const createRunId = (n) => `run_${String(n).padStart(6, "0")}`;
const createRun = (id, status = "queued") => ({ id, status, request: { prompt: id }, tool_calls: [], usage: {} });
const getIds = (runs) => runs.map(({ id }) => id);

function getPage(runs, cursor, limit = 3) {
  const remainingRuns = runs.filter(({ id }) => cursor === undefined || id < cursor);
  return {
    data: remainingRuns.slice(0, limit),
    next_cursor: remainingRuns.length > limit ? remainingRuns[limit - 1].id : null,
  };
}

test("the rows are a contiguous range of the list for any sequence of new runs and page fetches", () => {
  const operation = fc.tuple(fc.constantFrom("insert", "poll", "pollNewest", "nextPage"), fc.nat(6));
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 60, size: "max" }), (operations) => {
      const runs = [];
      let runWindow = mergePage(undefined, undefined, getPage(runs));
      const loadPage = (cursor) => (runWindow = mergePage(runWindow, cursor, getPage(runs, cursor)));
      for (const [kind, n] of operations) {
        if (kind === "insert") for (let i = 0; i < n; i++) runs.unshift(createRun(createRunId(runs.length)));
        else loadPage({ poll: runWindow.rows[n]?.id, nextPage: runWindow.cursor ?? undefined }[kind]);
        const expectedRuns = runs.filter(({ id }) => id <= runWindow.newestId && id >= (runWindow.cursor ?? ""));
        expect(getIds(runWindow.rows)).toEqual(getIds(expectedRuns));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a poll updates and removes rows in its range, and leaves other rows unchanged", () => {
  const runs = [9, 8, 7, 6, 5, 4, 3].map((n) => createRun(createRunId(n)));
  const runWindow = mergePage(undefined, undefined, getPage(runs, undefined, 100));
  const page = { data: [createRun(createRunId(7), "running"), createRun(createRunId(5))], next_cursor: createRunId(5) };
  const { rows } = mergePage(runWindow, createRunId(8), page);
  expect(getIds(rows)).toEqual([9, 8, 7, 5, 4, 3].map(createRunId));
  expect(rows[2].status).toBe("running");
});

test("a stale page from before a window reset is discarded", () => {
  const runWindow = mergePage(undefined, undefined, {
    data: [createRun(createRunId(90))],
    next_cursor: createRunId(90),
  });
  expect(mergePage(runWindow, createRunId(10), { data: [createRun(createRunId(9))], next_cursor: null })).toBe(
    runWindow,
  );
});

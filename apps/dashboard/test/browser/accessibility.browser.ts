import { startReceiver } from "@errand/testkit";
import axe from "axe-core";
import { addSampleData, listViews } from "./sample-data.ts";
import { expectVisibleText, MOBILE_OPTIONS, setUpSharedStack } from "./stack.ts";

const stack = setUpSharedStack();
let receiver;
let views;
beforeAll(async () => {
  receiver = await startReceiver();
  views = listViews(await addSampleData(stack, receiver.url));
});
afterAll(() => receiver.close());

const LAYOUTS = { desktop: {}, phone: MOBILE_OPTIONS };

// Generating selectors for passing elements takes axe longer than the checks, so report only violations.
const RUN_AXE_SCRIPT = 'axe.run({ preload: false, resultTypes: ["violations"] })';

test.each([
  ["desktop", ["light", "dark"]],
  ["phone", ["light"]],
])("every page and dialog passes axe and has no horizontal overflow: %s, %j", async (layout, colorSchemes) => {
  const page = await stack.openPage("/runs", LAYOUTS[layout]);
  await page.context().addInitScript(axe.source);
  const failures = [];
  for (const [name, path, text, openView] of views) {
    await page.goto(stack.url + path);
    await openView?.(page);
    await expectVisibleText(page, text);
    for (const colorScheme of colorSchemes) {
      await page.emulateMedia({ colorScheme });
      const { violations, passes } = await page.evaluate(RUN_AXE_SCRIPT);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
      for (const { id, nodes } of violations)
        failures.push(...nodes.map(({ target }) => `${name}, ${colorScheme}: ${id} at ${target}`));
    }
    const width = await page.evaluate("document.documentElement.scrollWidth");
    if (width > page.viewportSize().width) failures.push(`${name}: ${width} px wide`);
  }
  expect(failures).toEqual([]);
});

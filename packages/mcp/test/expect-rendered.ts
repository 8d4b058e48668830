import { ToolOutput } from "@errand/protocol";
import { renderToolOutput } from "../src/index.ts";

/** Asserts that `output` is valid and renders to `text` after a JSON round trip. Returns the other fields. */
export function expectRenderedOutput({ output, ...result }) {
  const storedOutput = ToolOutput.parse(JSON.parse(JSON.stringify(output)));
  expect(storedOutput).toEqual(output);
  expect(renderToolOutput(storedOutput)).toBe(result.text);
  return result;
}

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Slugger from "github-slugger";
import { lexer, walkTokens } from "marked";

const ROOT = join(__dirname, "../../..");
const readText = (path) => readFileSync(join(ROOT, path), "utf8");
const listFiles = (directory, extension, options) =>
  readdirSync(join(ROOT, directory), options)
    .filter((name) => name.endsWith(extension))
    .map((name) => join(directory, name));
const PAGES = [...listFiles(".", ".md"), ...listFiles("docs", ".md")];

function findTokens(page, ...types) {
  const tokens = [];
  walkTokens(lexer(readText(page)), (token) => void (types.includes(token.type) && tokens.push(token)));
  return tokens;
}

function listAnchors(page) {
  const slugger = new Slugger();
  return findTokens(page, "heading").map(({ tokens }) => slugger.slug(tokens.map(({ text }) => text).join("")));
}

test.each(PAGES)("every relative link in %s resolves to a file, and its anchor to a heading", (page) => {
  const brokenLinks = findTokens(page, "link", "image")
    .map(({ href }) => href)
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [path, anchor] = href.split("#").map(decodeURIComponent);
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor !== undefined && !listAnchors(target).includes(anchor));
    });
  expect(brokenLinks).toEqual([]);
});

test("the README links every page of the docs", () => {
  const linkedPages = findTokens("README.md", "link").map(({ href }) => href.split("#")[0]);
  expect(listFiles("docs", ".md").filter((page) => !linkedPages.includes(page))).toEqual([]);
});

test("each error message in a troubleshooting heading occurs in the source", () => {
  const source = ["apps", "packages"]
    .flatMap((group) => listFiles(group, ""))
    .filter((directory) => existsSync(join(ROOT, directory, "src")))
    .flatMap((directory) => listFiles(join(directory, "src"), ".ts", { recursive: true }))
    .map(readText)
    .join("\n");
  const messageFragments = findTokens("docs/troubleshooting.md", "heading")
    .filter(({ depth }) => depth === 3)
    .flatMap(({ tokens }) => tokens[0].text.split("…"));
  expect(messageFragments.length).toBeGreaterThan(0);
  expect(messageFragments.filter((fragment) => !source.includes(fragment))).toEqual([]);
});

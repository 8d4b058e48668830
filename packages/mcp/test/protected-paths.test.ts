import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkProtectedPaths } from "../src/secrets/protected-paths.ts";

const root = mkdtempSync(join(tmpdir(), "errand-paths-"));
const project = join(root, "project");
const protectedPaths = [join(project, ".errand"), join(project, ".env")];
const server = { command: "files", cwd: project, env: { HOME: root } };

beforeAll(() => {
  for (const directory of [".errand", "docs/drafts"]) mkdirSync(join(project, directory), { recursive: true });
  for (const file of [".errand/admin-key", ".env", "docs/.env"]) writeFileSync(join(project, file), "");
  symlinkSync(".errand", join(project, "data-link"));
  symlinkSync(".errand/absent", join(project, "dangling-link"));
  symlinkSync("docs/drafts", join(project, "drafts-link"));
  symlinkSync("loop-link", join(project, "loop-link"));
  linkSync(join(project, ".env"), join(project, "hard-link"));
});
afterAll(() => rmSync(root, { recursive: true }));

const checkCall = (args, serverConfig = server, name = "read_file") =>
  checkProtectedPaths({ tool: { name }, arguments: args }, serverConfig, protectedPaths);
const DENIAL = expect.stringContaining("no tool may access");

test.each([
  ".env",
  ".errand",
  ".errand/admin-key",
  ".errand/new directory/file",
  "docs/../.env",
  "absent\n/../.env",
  "/.env",
  ' ".env" ',
  "~/project/.env",
  "data-link/admin-key",
  "dangling-link",
  "drafts-link/../../.env",
  "drafts-link/../.env",
  "hard-link",
])("denies the path %j", async (path) => {
  expect(await checkCall({ path })).toEqual(DENIAL);
});

test("denies absolute paths and file URLs on any server, and relative paths on a child process only", async () => {
  const remoteServer = { url: "https://files.example/mcp" };
  for (const path of [join(project, ".env"), `file://${project}/%2Eenv`, `FILE://localhost${project}/.errand/?a`])
    expect(await checkCall({ path }, remoteServer)).toEqual(DENIAL);
  expect(await checkCall({ path: ".env" }, remoteServer)).toBeUndefined();
});

test("denies a path that is longer than PATH_MAX until it is normalized", async () => {
  expect(await checkCall({ path: `${"./".repeat(10_000)}.env` })).toEqual(DENIAL);
});

test.each([
  { paths: ["a.md", ".env"] },
  { steps: [{ input: { location: ".errand/admin-key" } }] },
  { files: { ".env": "A=1" } },
  { source: "a.md", destination: ".errand/a.md" },
])("denies the arguments %j", async (args) => {
  expect(await checkCall(args)).toEqual(DENIAL);
});

test.each([{ args: ["project"] }, { args: ["--root=~/project"], env: { HOME: root } }, { env: { ROOT: "project" } }])(
  "resolves against a directory that the server was started with, case %#",
  async (settings) => {
    expect(await checkCall({ path: ".env" }, { command: "files", cwd: root })).toBeUndefined();
    expect(await checkCall({ path: ".env" }, { command: "files", cwd: root, ...settings })).toEqual(DENIAL);
  },
);

test("denies moving a directory that contains a protected path, but not moving a file into it", async () => {
  expect(await checkCall({ source: project, destination: "/tmp/x" }, server, "move_file")).toEqual(DENIAL);
  expect(await checkCall({ source: "docs/a.md", destination: "." }, server, "move_file")).toBeUndefined();
});

test.each([
  { path: "." },
  { path: "docs/.env" },
  { path: ".env.example" },
  { path: ".errand-notes/a.md" },
  { path: "loop-link/a\0b" },
  { path: ".gitignore", content: ".env\n" },
  { path: ".", excludePatterns: [".errand", ".env"] },
  { note: "Copy .env to the server" },
  { note: ".errand/admin-key has the admin key" },
])("allows the arguments %j", async (args) => {
  expect(await checkCall(args)).toBeUndefined();
});

describe("among many strings", () => {
  const otherNames = Array.from({ length: 100 }, (_, index) => `name ${index}`);

  test.each([".env", ' ".env" ', "hard-link", "data-link", "dangling-link", "docs/../.env", "~/project/.env"])(
    "denies the path %j",
    async (path) => {
      expect(await checkCall({ paths: [...otherNames, path] })).toEqual(DENIAL);
    },
  );

  test("allows unprotected names", async () => {
    expect(await checkCall({ paths: [...otherNames, "docs", "env", ".", "a".repeat(300)] })).toBeUndefined();
  });

  test("denies a protected path that does not exist yet", async () => {
    const use = { tool: { name: "write_file" }, arguments: { paths: [...otherNames, "absent"] } };
    expect(await checkProtectedPaths(use, server, [join(project, "absent")])).toEqual(DENIAL);
  });

  test("denies a new name if the working directory is protected", async () => {
    const protectedServer = { ...server, cwd: join(project, "data-link") };
    expect(await checkCall({ paths: otherNames }, protectedServer)).toEqual(DENIAL);
  });
});

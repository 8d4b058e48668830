import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ROOT = join(__dirname, "../../..");
let projectDirectory;

const runCommand = (command, args, cwd = projectDirectory) =>
  execFileSync(command, args, { cwd, encoding: "utf8", env: { PATH: process.env.PATH, HOME: process.env.HOME } });

beforeAll(() => {
  projectDirectory = mkdtempSync(join(tmpdir(), "errand-package-"));
  writeFileSync(join(projectDirectory, "package.json"), '{ "type": "module" }');
  runCommand("npm", ["pack", "--silent", "--pack-destination", projectDirectory], ROOT);
  const tarball = readdirSync(projectDirectory).find((name) => name.endsWith(".tgz"));
  runCommand("npm", ["install", "--offline", "--no-audit", "--silent", `./${tarball}`]);
}, 300_000);

afterAll(() => rmSync(projectDirectory, { recursive: true }));

test("the tarball installs without dependencies, with the dashboard and the schema, and runs the demo", () => {
  const modulesDirectory = join(projectDirectory, "node_modules");
  expect(readdirSync(modulesDirectory).filter((name) => !name.startsWith("."))).toEqual(["errand"]);
  expect(readFileSync(join(modulesDirectory, "errand/dist/dashboard/index.html"), "utf8")).toContain("<script");
  expect(JSON.parse(readFileSync(join(modulesDirectory, "errand/dist/errand.schema.json"), "utf8")).title).toContain(
    "Errand",
  );
  expect(runCommand(join(modulesDirectory, ".bin/errand"), ["demo"])).toContain("run.succeeded");
});

test("errand/client loads, and type-checks in a project with no other dependency", () => {
  const script = 'import { createClient } from "errand/client"; console.log(typeof createClient)';
  expect(runCommand(process.execPath, ["--input-type=module", "-e", script])).toBe("function\n");

  writeFileSync(
    join(projectDirectory, "use.ts"),
    `import { createClient } from "errand/client";
    const client = createClient({ url: "", apiKey: "" });
    const usd: number | null = (await client.run({ prompt: "Hello" })).cost.usd;
    // @ts-expect-error This would compile if the parameter type were any.
    await client.run({ prompt: 1 });`,
  );
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "--skipLibCheck", "false"];
  expect(runCommand(join(ROOT, "node_modules/.bin/tsc"), [...options, "use.ts"])).toBe("");
});

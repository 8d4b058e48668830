import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useCleanup } from "@errand/testkit";
import { loadConfig } from "../src/config/load-config.ts";

const ROOT = join(__dirname, "../../..");
const readRepositoryFile = (path) => readFileSync(join(ROOT, path), "utf8");
const { createTemporaryDirectory } = useCleanup(afterEach);

/** Matches Kubernetes manifests and Prometheus configs. All other YAML in the docs is treated as an Errand config. */
const NON_ERRAND_YAML_PATTERN = /^(apiVersion|scrape_configs|groups):/m;

const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const examples = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
  [...readRepositoryFile(page).matchAll(/^```(yaml|json)\n(.*?)^```/gms)]
    .filter(([, language, text]) =>
      language === "yaml" ? !NON_ERRAND_YAML_PATTERN.test(text) : text.includes('"mcpServers"'),
    )
    .map(([, language, text], index) => ({ location: `${page}, example ${index + 1}`, language, text })),
);
examples.push({ location: "the cron recipe", language: "yaml", text: readRepositoryFile("examples/cron/errand.yaml") });

test.each(examples)("the config in $location loads with no ignored keys", ({ language, text }) => {
  const file = join(createTemporaryDirectory(), `errand.${language}`);
  writeFileSync(file, text);
  const variables = Object.fromEntries([...text.matchAll(/\$\{(\w+)\}/g)].map(([, name]) => [name, "a-value"]));
  expect(loadConfig({ ...variables, ERRAND_CONFIG: file }).ignoredKeys).toEqual([]);
});

// The configuration of dependency-cruiser. Usage, at the repository root: npm run check:imports
import type { IConfiguration, IForbiddenRuleType } from "dependency-cruiser";

/** The packages that each workspace may import. A workspace that is not listed may import none. */
const ALLOWED_IMPORTS = {
  "apps/cli": ["api", "worker", "client", "mcp", "model", "net", "protocol", "store"],
  "apps/api": ["runs", "mcp", "net", "protocol", "store"],
  "apps/worker": ["runs", "loop", "mcp", "model", "net", "protocol", "store"],
  "apps/dashboard": ["client", "protocol"],
  "packages/runs": ["loop", "mcp", "net", "protocol", "store"],
  "packages/store": ["protocol"],
  "packages/mcp": ["net", "protocol"],
  "packages/model": ["net", "protocol"],
  "packages/loop": ["protocol"],
  "packages/net": ["protocol"],
  "packages/client": ["protocol"],
  "packages/testkit": ["client", "protocol"],
};

/** The only workspaces that may import each library. */
const LIBRARY_OWNERS = {
  ioredis: ["packages/store"],
  bullmq: ["packages/store"],
  openai: ["packages/model"],
  undici: ["packages/net"],
  "@modelcontextprotocol/client": ["packages/mcp"],
  express: ["apps/api"],
};

/** Captures the importing workspace, which a rule's `to` refers to as `$1`. */
const WORKSPACE_PATTERN = "^((?:apps|packages)/[^/]+)/";
/** An import that does not resolve keeps its specifier as its path, so the patterns match both forms. */
const PACKAGE_PATTERN = "^(?:apps|packages|@errand)/";

const layeringRules = Object.entries(ALLOWED_IMPORTS).map(
  ([workspace, packageNames]): IForbiddenRuleType => ({
    name: `layering:${workspace}`,
    comment: `${workspace} may import only ${packageNames.join(", ")}`,
    from: { path: `^${workspace}/` },
    to: {
      path: PACKAGE_PATTERN,
      pathNot: [`^${workspace}/`, `${PACKAGE_PATTERN}(?:${packageNames.join("|")})(?:/|$)`],
    },
  }),
);

const libraryRules = Object.entries(LIBRARY_OWNERS).map(
  ([library, owners]): IForbiddenRuleType => ({
    name: `library-owner:${library}`,
    comment: `Only ${owners.join(", ")} may import ${library}`,
    from: { pathNot: owners.map((owner) => `^${owner}/`) },
    to: { path: `(?:^|node_modules/(?:@types/)?)${library}(?:/|$)` },
  }),
);

const rules: IForbiddenRuleType[] = [
  { name: "no-cycle", comment: "Type-only imports count too", from: {}, to: { circular: true } },
  ...layeringRules,
  {
    name: "layering:unlisted",
    comment: "A workspace that ALLOWED_IMPORTS does not list may import no other workspace",
    from: { path: WORKSPACE_PATTERN, pathNot: Object.keys(ALLOWED_IMPORTS).map((workspace) => `^${workspace}/`) },
    to: { path: PACKAGE_PATTERN, pathNot: "^$1/" },
  },
  ...libraryRules,
  {
    name: "workspace-boundary",
    comment: "A relative import must stay inside its workspace",
    from: { path: WORKSPACE_PATTERN },
    to: { dependencyTypes: ["local"], pathNot: ["^$1/", "^package\\.json$"] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(?:apps|packages)/[^/]+/(?:test|dist|node_modules)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
} satisfies IConfiguration;

const TESTS = "\\.test\\.ts$|^tests/|/testing/";
const ENGINE = ["core/", "sim-apps/", "graders/", "tasks/", "harness/", "agents/", "recorder/"];

/** What each folder may import besides itself. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  core: [],
  "sim-apps": ["core/"],
  graders: ["core/"],
  tasks: ["core/", "graders/", "sim-apps/(?![^/]+/ui/|kit/host/)"],
  harness: ["core/", "graders/", "sim-apps/kit/"],
  agents: ["core/"],
  recorder: ["core/", "graders/", "harness/", "agents/dialects/"],
  runner: ENGINE,
  project: ["core/", "sim-apps/", "tasks/", "kit\\.ts$"],
  studio: [...ENGINE, "runner/"],
  server: [...ENGINE, "runner/", "project/"],
  cli: [...ENGINE, "runner/", "project/", "server/", "studio/server/"],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  from: { path: `^${folder}/` },
  to: {
    pathNot: [`^${folder}/`, "^node_modules/", "^package\\.json$", ...allowed.map((path) => `^${path}`)],
    dependencyTypesNot: ["core"],
  },
}));

const rules = [
  ...layers,
  {
    name: "pages-hold-no-answers",
    comment: "No code that an agent's browser loads may reach tasks, graders or data generators, even for a type.",
    from: { path: "^sim-apps/[^/]+/ui/|^harness/page/|^ui\\.ts$" },
    to: { path: "^tasks/|^graders/|^sim-apps/company/|^sim-apps/[^/]+/generate/", reachable: true },
  },
  {
    name: "apps-stand-alone",
    from: { path: "^sim-apps/([^/]+)/" },
    to: { path: "^sim-apps/", pathNot: "^sim-apps/($1|kit|company)/" },
  },
  {
    name: "core-does-no-io",
    from: { path: "^core/" },
    to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|module|path)$" },
  },
  {
    name: "page-code-stays-in-the-page",
    from: { pathNot: "^harness/page/" },
    to: { path: "^harness/page/(?!protocol\\.ts)" },
  },
  {
    name: "installed-code-needs-no-dev-packages",
    comment: "The built-in UIs and the page runtime are bundled, so only they may use a development dependency.",
    from: { pathNot: "^sim-apps/(?!kit/)[^/]+/ui/|^harness/page/|^scripts/|^bench/|\\.config\\.ts$" },
    to: { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"], pathNot: "^node_modules/@types/" },
  },
  { name: "no-cycles", from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } } },
  { name: "imports-resolve", from: { pathNot: "^bin/|^scripts/setup\\.js$" }, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    exclude: `^dist/|^runs/|${TESTS}`,
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};

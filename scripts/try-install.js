// Installs this checkout outside itself, from a tarball and from a git URL, and uses it as a newcomer would.
// Name one of them to try only that, as in `node scripts/try-install.js git`.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "workgym-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

const piped = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] };
function run(cwd, command, ...args) {
  console.error(`$ ${[command, ...args].join(" ")}`);
  return execFileSync(command, args, { cwd, ...piped });
}

/** Each makes something to install, and gives its spec with what `init` should then depend on. */
const SOURCES = {
  tarball(dir) {
    const name = run(root, "npm", "pack", "--loglevel=error", "--pack-destination", dir).trim().split("\n").at(-1);
    return { spec: join(dir, name), dependency: `file:vendor/${name}` };
  },
  git() {
    const repo = join(scratch, "repository");
    const leftOut = ["node_modules", "dist", "runs", ".git", ".venv"];
    cpSync(root, repo, { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });
    const git = (...args) => run(repo, "git", "-c", "user.name=test", "-c", "user.email=test@workgym.example", ...args);
    git("init", "-q");
    git("add", ".");
    git("commit", "-qm", "Snapshot");
    const spec = `git+${pathToFileURL(repo)}`;
    return { spec, dependency: `${spec}#${git("rev-parse", "HEAD").trim()}` };
  },
};

function tryInstall(source) {
  const host = join(scratch, `${source}-host`);
  const project = join(scratch, `${source} project`);
  mkdirSync(host);
  const { spec, dependency } = SOURCES[source](host);
  writeFileSync(join(host, "package.json"), "{}\n");
  run(host, "npm", "install", "--loglevel=error", spec);
  const workgym = (cwd, ...args) => JSON.parse(run(cwd, join(host, "node_modules/.bin/workgym"), ...args, "--json"));

  assert.equal(workgym(host, "run", "cross-app/update-deal-from-mail").passed, 1);
  const installed = join(host, "node_modules/workgym");
  const strays = readdirSync(join(installed, "examples"), { recursive: true }).filter((name) =>
    /\.venv|node_modules/.test(name),
  );
  assert.deepEqual(strays, [], "The package must hold nothing that was installed for an example.");
  run(installed, "node", "scripts/python-env.js", "examples/miniwob/requirements.txt", "examples/miniwob/.venv");
  for (const example of readdirSync(join(installed, "examples"))) {
    assert.ok(workgym(host, "list", "--config", join(installed, "examples", example)).length > 0);
  }

  const { next } = workgym(host, "init", project);
  assert.equal(JSON.parse(readFileSync(join(project, "package.json"), "utf8")).dependencies.workgym, dependency);
  assert.equal(workgym(project, "run").passed, 1, "It must run before npm install.");

  // The project must not lean on the install that made it.
  rmSync(host, { recursive: true });
  const script = [...next, "npm run typecheck"].join(" && ");
  console.error(`$ ${script}`);
  const output = execSync(script, { cwd: scratch, ...piped, env: { ...process.env, NO_COLOR: "1" } });
  assert.match(output, /all +3\/3 +100%.*Tests +3 passed/s);
  rmSync(project, { recursive: true });
  console.log(`Installed from ${source}: run, init and the new project's test and types all pass.`);
}

const named = process.argv.slice(2);
for (const source of named.length > 0 ? named : Object.keys(SOURCES)) {
  assert.ok(Object.hasOwn(SOURCES, source), `Give tarball or git, not "${source}".`);
  tryInstall(source);
}

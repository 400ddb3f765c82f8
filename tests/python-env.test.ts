import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { useScratchDir, writeProgram } from "./support/processes.ts";

const scratch = useScratchDir();
const link = join(scratch, ".venv");

function install(pins: string, python = "python3") {
  const requirements = join(scratch, `${Buffer.from(pins).toString("hex")}.txt`);
  if (!existsSync(requirements)) writeFileSync(requirements, pins);
  const env = { ...process.env, WORKGYM_PYTHON: python, XDG_CACHE_HOME: scratch };
  return promisify(execFile)(process.execPath, ["scripts/python-env.js", requirements, link], { env });
}

/** A stand-in, since making a real environment takes seconds. The Django tests install for real. */
const pythonWith = (name: string, venv: string) =>
  writeProgram(join(scratch, name), `[ "$1" = -c ] && echo ${name} && exit\n${venv}`);
const venvWithPip = (pip: string) =>
  `mkdir -p "$3/bin"; printf '#!/bin/sh\\n${pip}' >"$3/bin/python"; chmod +x "$3/bin/python"`;

describe("scripts/python-env.js", () => {
  it("leaves one whole environment when several processes install at once", async () => {
    const python = pythonWith("sound", venvWithPip("true"));
    const results = await Promise.all([1, 2, 3].map(() => install("\uFEFFsix==1.16.0 # why\r\n\r\n", python)));
    const folder = realpathSync(link);
    expect(results.map(({ stdout }) => realpathSync(stdout.trim()))).toEqual([folder, folder, folder]);
    expect(readdirSync(dirname(folder))).toHaveLength(1);
  });

  it.each([
    ["a package is not pinned", "six>=1", () => "python3", "Write it as NAME==VERSION"],
    ["Python is missing", "six==1", () => "no-such-python", "Install it, or set WORKGYM_PYTHON"],
    ["venv is missing", "six==1", () => pythonWith("bare", "exit 1"), "apt-get install python3-venv"],
    ["pip fails", "six==1", () => pythonWith("offline", venvWithPip("echo no route; false")), "no route"],
  ])("says so when %s", async (_name, pins, python, message) => {
    await expect(install(pins, python())).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });
});

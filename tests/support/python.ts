import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

/** Installs an example's requirements.txt, and links the environment as its `.venv`. */
export async function installPython(example: string): Promise<void> {
  const args = ["scripts/python-env.js", join(example, "requirements.txt"), join(example, ".venv")];
  await promisify(execFile)(process.execPath, args);
}

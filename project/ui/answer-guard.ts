import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOwnFile, KIT_ROOT, shown } from "../paths.ts";
import type { BuildJob } from "./cache.ts";

export const TYPES_MEND = "For types alone, write `import type`.";
const SHARE_MEND = 'Move what the agent may see into a folder named "shared", beside the UI\'s folder or the config.';

/** Why a file may not go into a UI's bundle, where the agent's browser would load it. Undefined when it may. */
export function whyPrivate(file: string, { uiDir, projectDir, serverFiles }: BuildJob): string | undefined {
  if ([projectDir, dirname(uiDir)].some((dir) => isOwnFile(join(dir, "shared"), file))) {
    // A generator or a check may take nothing from the kit but its types.
    if (!/["']workgym\/kit["']/.test(readFileSync(file, "utf8"))) return undefined;
    return `${shown(file)} uses "workgym/kit", as checks and generators do, which hold the answers. ${TYPES_MEND}`;
  }
  if (serverFiles.includes(file)) {
    return `${shown(file)} belongs to the tasks or the backend, which hold the answers. ${TYPES_MEND} ${SHARE_MEND}`;
  }
  if (isOwnFile(uiDir, file)) return undefined;
  if (isOwnFile(projectDir, file)) {
    return `${shown(file)} is outside the UI's folder, so it may hold the answers. ${TYPES_MEND} ${SHARE_MEND}`;
  }
  return isOwnFile(KIT_ROOT, file) ? 'Other parts of workgym hold the answers. Import "workgym/ui".' : undefined;
}

import { dirname } from "node:path";
import { builtPath } from "../../core/package-root.ts";
import { isOwnFile, shown, stepsInto } from "../paths.ts";
import type { BuildJob } from "./cache.ts";

export const TYPES_MEND = "For types alone, write `import type`.";
const SHARE_MEND = 'Move what both sides need, and the agent may see, into a folder named "shared".';

/** Why a file may not go into a UI's bundle, where the agent's browser would load it. Undefined when it may. */
export function whyPrivate(file: string, { uiDir, projectDir, serverFiles }: BuildJob): string | undefined {
  const isInUi = isOwnFile(uiDir, file);
  const appDir = dirname(uiDir);
  const steps = stepsInto(projectDir, file) ?? stepsInto(appDir, file);
  if (steps?.slice(0, -1).includes("shared")) return undefined;
  if (serverFiles.includes(file)) {
    return `${shown(file)} belongs to the tasks or the backend, which hold the answers. ${TYPES_MEND} ${SHARE_MEND}`;
  }
  if (isInUi) return undefined;
  if (stepsInto(builtPath(), file)) {
    return `It is part of workgym's backend, which holds the answers. A UI imports "workgym/ui". ${TYPES_MEND}`;
  }
  if (!isOwnFile(projectDir, file)) return undefined;
  return `${shown(file)} is outside the UI's folder, so it may hold answers. ${TYPES_MEND} ${SHARE_MEND}`;
}

import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { type Notes, notesSchema } from "../core/contracts/notes.ts";
import { readJson, writeJson } from "./files.ts";

export const NOTES_FILE = "notes.json";

/** The name that a person's work carries unless they give another. */
export function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "";
  }
}

export async function readNotes(trajectoryDir: string): Promise<Notes> {
  const path = join(trajectoryDir, NOTES_FILE);
  return existsSync(path) ? readJson(notesSchema, path) : { steps: {} };
}

export function writeNotes(trajectoryDir: string, notes: Notes): Promise<void> {
  return writeJson(join(trajectoryDir, NOTES_FILE), notes);
}

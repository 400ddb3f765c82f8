import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Notes, notesSchema } from "../core/contracts/notes.ts";
import { readJson, writeJson } from "./files.ts";

const NOTES_FILE = "notes.json";

export async function readNotes(trajectoryDir: string): Promise<Notes> {
  const path = join(trajectoryDir, NOTES_FILE);
  return existsSync(path) ? readJson(notesSchema, path) : { steps: {} };
}

export function writeNotes(trajectoryDir: string, notes: Notes): Promise<void> {
  return writeJson(join(trajectoryDir, NOTES_FILE), notes);
}

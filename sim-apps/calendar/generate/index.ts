import type { GenerateContext } from "../../kit/define-app.ts";
import type { collections } from "../records.ts";
import { Diary } from "./diary.ts";
import { addDirectory } from "./directory.ts";
import { addOneOffs } from "./one-offs.ts";
import { addRoutines } from "./routines.ts";

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  addDirectory(db, company, random.stream("directory"));
  const diary = new Diary(db, company, random.stream("events"));
  addRoutines(diary);
  addOneOffs(diary);
}

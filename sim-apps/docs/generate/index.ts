import { DAY } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { colleaguesOf } from "../../company/directory.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import { canSee, roleOn } from "../model/access.ts";
import type { collections } from "../records.ts";
import { linesOf } from "../shared/lines.ts";
import { allows } from "../shared/vocabulary.ts";
import { addDepartments } from "./company.ts";
import { addFolders } from "./folders.ts";
import { Library, type Remark } from "./library.ts";
import { addManual } from "./manual.ts";
import { addSales, someOf } from "./sales.ts";
import { REMARKS } from "./texts/company.ts";

function addComments(library: Library): void {
  const { db, company, random } = library;
  for (const document of someOf(library, db.documents.all(), 55)) {
    const readers = company.employees.filter(
      ({ id }) => id !== document.ownerId && allows(roleOn({ db, actor: id }, document), "commenter"),
    );
    const lines = linesOf(document.body).filter(({ kind }) => kind === "text" || kind === "bullet");
    const after = (time: number) => workingMoment(random, time, Math.min(time + 3 * DAY, company.now));
    for (const { cells } of readers.length > 0 ? someOf(library, lines, random.int(1, 3)) : []) {
      const [question, answer] = random.pick(REMARKS);
      const asked: Remark = { by: random.pick(readers), at: after(document.updatedAt), text: library.write(question) };
      const replies = random.chance(0.6)
        ? [{ by: { id: document.ownerId }, at: after(asked.at), text: library.write(answer) }]
        : [];
      const line = cells.join("");
      const quote = line.split(" ").slice(0, random.int(3, 7)).join(" ");
      library.thread(document.id, [line, quote], [asked, ...replies], replies.length > 0 && random.chance(0.6));
    }
  }
}

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  const library = new Library(db, company, random);
  for (const { id, name, email, title, leftAt } of [...colleaguesOf(company), ...company.formerEmployees]) {
    db.people.insert({ id, name, email, title, status: leftAt === null ? "staff" : "left" });
  }
  addFolders(library);
  addSales(library);
  addDepartments(library);
  addComments(library);
  const visible = db.documents.all().filter((document) => canSee({ db, actor: company.user.id }, document));
  for (const { id } of someOf(library, visible, 5)) db.stars.insert({ personId: company.user.id, itemId: id });
  addManual(library);
}

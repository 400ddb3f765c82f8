import { colleaguesOf } from "../../company/directory.ts";
import { addWorkbook, type Source } from "./layout.ts";
import { ledger } from "./ledger.ts";
import { OFFICE } from "./office.ts";
import { SELLING } from "./selling.ts";

export function generate({ db, company, random }: Source): void {
  for (const { id, name, title } of colleaguesOf(company)) db.users.insert({ id, name, title, rewritten: 0 });
  for (const [index, plan] of [ledger, ...SELLING, ...OFFICE].entries()) {
    const source = { db, company, random: random.stream(index) };
    addWorkbook(source, plan(source));
  }
}

import type { Company } from "../../company/types.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import type { collections } from "../records.ts";
import { addAccounts, addDuplicateAccounts } from "./accounts.ts";
import { addContacts, addDuplicateContacts } from "./contacts.ts";
import { addDeals } from "./deals.ts";
import { addLeads } from "./leads.ts";
import { type CrmDb, Ledger } from "./ledger.ts";

function addUsers(db: CrmDb, { employees, formerEmployees, roles }: Company): void {
  const sales = [...employees, ...formerEmployees].filter(({ department }) => department === "Sales");
  for (const { id, name, email, title, managerId, discountLimit, leftAt } of [roles.ceo, ...sales]) {
    db.users.insert({ id, name, email, title, managerId, discountLimit, active: leftAt === null });
  }
}

function addSavedViews(db: CrmDb, { user, business }: Company): void {
  const industry = business.industries[0] ?? "Manufacturing";
  const views = [
    ["deals", "Large proposals", "stage=Proposal&amountMin=50000"],
    ["accounts", `${industry} customers`, `industry=${encodeURIComponent(industry)}&type=Customer&sort=name`],
    ["leads", "Untouched hot leads", "status=New&rating=Hot"],
    ["contacts", "People who have left", "status=Left+company"],
  ] as const;
  for (const [list, name, search] of views) db.savedViews.insert({ ownerId: user.id, list, name, search });
}

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  const ledger = (concern: string) => new Ledger(db, company, random.stream(concern));
  addUsers(db, company);
  addAccounts(ledger("accounts"));
  const duplicates = addDuplicateAccounts(ledger("duplicate accounts"));
  addContacts(ledger("contacts"));
  addDuplicateContacts(ledger("duplicate contacts"), duplicates);
  addLeads(ledger("leads"));
  addDeals(ledger("deals"));
  addSavedViews(db, company);
}

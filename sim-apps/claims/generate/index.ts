import { DAY, isoDay } from "../../../core/time.ts";
import { recentMoment } from "../../company/calendar.ts";
import { claimsChapter } from "../../company/manual/claims.ts";
import { newOrganisation, newPerson } from "../../company/planting.ts";
import { Writer } from "../../company/prose.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import type { collections } from "../records.ts";
import { ClaimHistory } from "./claims.ts";
import { generateHolding } from "./policyholders.ts";
import { Register } from "./register.ts";
import { generateUsers } from "./staff.ts";
import { REPAIR_TRADES } from "./wording.ts";

/** The rest of the customers have no insurance, which leaves tasks some to plant a story on. */
const POLICYHOLDERS = 130;
const CLAIMS = 230;
const DAYS_OF_CLAIMS = 720;

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  const register = new Register(db, company, random);
  generateUsers(db, company);
  for (const rule of claimsChapter.rules) db.rules.insert(rule);
  const repairers = REPAIR_TRADES.map((trade) => {
    const firm = newOrganisation(random, company);
    return register.party(
      "Repairer",
      { ...firm, name: `${firm.shortName} ${trade}` },
      newPerson(random, company, firm),
    );
  });

  const customers = company.organisations.filter(({ relationship }) => /customer/i.test(relationship));
  const holdings = random.sample(customers, POLICYHOLDERS).map((one) => generateHolding(register, one));
  const history = new ClaimHistory({ register, repairers, writer: new Writer(random.stream("writer")) });
  const moments = Array.from({ length: CLAIMS }, () => recentMoment(random, company.now - DAY, DAYS_OF_CLAIMS));
  for (const day of moments.sort((a, b) => a - b).map(isoDay)) {
    const insured = holdings.filter(({ terms }) => terms.some(({ starts, ends }) => starts < day && day < ends));
    history.add(random.pick(insured), day);
  }
}

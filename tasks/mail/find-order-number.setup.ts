import type { Random } from "../../core/random.ts";
import { deck } from "../../sim-apps/company/prose.ts";
import type { Company } from "../../sim-apps/company/types.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import type { Party } from "../../sim-apps/mail/generate/cast.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import { INSTRUCTIONS, LINES, ORDER_FORM, PURCHASES, SUBJECTS } from "./find-order-number.prose.ts";
import { type Firm, MailPlanter } from "./support/planter.ts";

export interface Brief {
  readonly organisation: string;
  readonly purchase: string;
}

export interface Facts extends Brief {
  readonly code: string;
  /** The number that the order first came under, if that was corrected. */
  readonly replaces: readonly string[];
  /** The similarly named customer. Episodes saved under version 1 lack it, and are still regraded. */
  readonly lookalike?: string;
}

interface Customer {
  readonly firm: Firm;
  readonly buyer: Party;
  readonly payer: Party;
  nextCode(): string;
}

/** Numbers close together, as one customer's are, of which no two share their digits with each other or a real deal. */
function codeSeries(random: Random, taken: Set<string>): () => string {
  const prefix = random.pick(["PO-", "PO-", "PO 45000", "P"]);
  const start = random.int(10_000, 99_000);
  return () => {
    for (;;) {
      const digits = String(start + random.int(0, 400));
      if (taken.has(digits)) continue;
      taken.add(digits);
      return prefix + digits;
    }
  };
}

function digitsInUse({ deals }: Company): Set<string> {
  return new Set(
    deals.flatMap(({ orderNumber, quoteNumber }) => [orderNumber?.slice(-5) ?? "", quoteNumber.slice(-5)]),
  );
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail>): Situation<Brief, Facts> {
  const planter = new MailPlanter(db.mail, company, random);
  const taken = digitsInUse(company);
  const customerAt = (firm: Firm): Customer => ({
    firm,
    buyer: planter.person(firm),
    payer: planter.person(firm),
    nextCode: codeSeries(random, taken),
  });
  const [orderSubject, correctionSubject] = [deck(random, SUBJECTS.order), deck(random, SUBJECTS.correction)];

  /** Every order is told by the same odds, so that no wording marks the one that is asked about. */
  const plantOrder = ({ firm, buyer, payer, nextCode }: Customer, purchase: string, isRecent = false) => {
    const [order, corrected] = [nextCode(), nextCode()];
    const placed = isRecent ? random.int(3, 11) : random.int(12, 90);
    const amended = random.int(Math.max(1, placed - 15), placed - 1);
    const correction = random.weighted([
      ["none", 4],
      ["same conversation", 3],
      ["new conversation", difficulty === 1 ? 0 : 3],
    ] as const);
    const setting = { firm, cast: { contact: buyer, other: payer }, facts: { purchase, order, corrected } };
    const about = { purchase, order, orgName: firm.name, us: company.name, contactName: buyer.name };
    const files = { form: () => ({ name: "Purchase order.txt", content: planter.write(ORDER_FORM, about) }) };

    const opening = [random.pick([LINES.inBody, LINES.attached]), ...(random.chance(0.5) ? [LINES.thanks] : [])];
    const later = correction === "same conversation" ? [LINES.correctionInThread] : [];
    if (later.length > 0 && random.chance(0.5)) later.push(LINES.noted);
    planter.plant(scene("Deals", orderSubject(), ...opening, ...later), {
      ...setting,
      files,
      daysAgo: [...opening.map(() => placed), ...later.map(() => amended)],
    });
    if (correction === "new conversation") {
      const line = difficulty === 3 && random.chance(0.5) ? LINES.correctionByNumber : LINES.correctionByPurchase;
      planter.plant(scene("Deals", correctionSubject(), line), { ...setting, daysAgo: amended });
    }
    return correction === "none" ? { code: order, replaces: [] } : { code: corrected, replaces: [order] };
  };

  const firm = planter.firm();
  const [customer, lookalike] = [customerAt(firm), customerAt(planter.lookalike(firm))];
  const [purchase, ...others] = random.sample(PURCHASES, difficulty === 3 ? 4 : 3) as [string, ...string[]];
  const answer = plantOrder(customer, purchase);
  // A customer's newest number is never a void one, so without a recent order it would be a better guess than the rest.
  for (const [index, other] of others.entries()) plantOrder(customer, other, index === 0 && random.chance(0.6));
  for (const same of [purchase, ...others.slice(1, Math.min(2, difficulty))]) plantOrder(lookalike, same);

  const brief = { organisation: firm.name, purchase };
  const facts = { ...brief, ...answer, lookalike: lookalike.firm.name };
  return { instruction: planter.write(random.pick(INSTRUCTIONS), brief), brief, facts };
}

import type { crm } from "../../sim-apps/crm/app.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { Library } from "../docs/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";

const INSTRUCTION = `[{org} wants the terms of their open deal for {goods} in writing.|We are close to signing the open deal for {goods}
  at {org}.] [Please prepare|Can you make] a document from our current {template} template in Foliary, filled in from what the CRM says
  about that deal. Call it “{name}” and put it in the Sales folder {folder}. Then share it with the deal's primary contact, who should
  only be able to read it, and let our {title} comment on it. [Add nobody else.|Nobody else needs adding.]`;

const TEMPLATES = {
  "Deal summary": "This sets out the terms that we have reached with [Account name].",
  "Letter of intent": "[Account name] intends to buy from us on the terms below.",
  "Order outline": "Here is the order that we are preparing for [Account name].",
};
const TERMS = `# Terms
; Item ; Detail
; Deal ; [Deal name]
; Price before tax ; [Net amount]
; Signature expected ; [Close date]
# People
- For the customer: [Primary contact]
- For us: [Deal owner]`;
const CLOSINGS = [
  "This is a summary and not a contract. It lapses if nothing is signed.",
  "Nothing here binds either side until a purchase order is accepted.",
  "Our standard terms of sale apply, and freight is charged at cost.",
];

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs | typeof crm>) {
  const library = new Library(db.docs, company, random);
  const planter = new CrmPlanter(db.crm, company, random);
  const { roles } = company;
  const [template, opening] = random.pick(Object.entries(TEMPLATES));
  const [closing, formerClosing] = random.sample(CLOSINGS, 2);
  const addTemplate = (path: string, last: string | undefined, at: number) =>
    library.revised({ name: template, owner: roles.salesOps, folderId: library.idOf(path) }, [
      { by: roles.salesOps, at, text: `${opening}\n${TERMS}\n${last}` },
    ]);
  const { id: templateId } = addTemplate("Templates", closing, library.daysAgo(150, 1));
  if (difficulty > 1) addTemplate("Templates/Archive", formerClosing, library.daysAgo(150, 1));

  const [accountOwner = company.user, otherRep = company.user] = random.sample(company.reps, 2);
  const customer = planter.customer(planter.organisation(accountOwner.id));
  const contact = random.pick(customer.people);
  // The generator leaves a few contacts without an address, or unwilling to hear from us.
  db.crm.contacts.update(contact.id, { email: contact.email, status: "Active" });
  const [machine, otherMachine] = random.sample(planter.machines, 2);
  if (!machine || !otherMachine) throw new RangeError("The company sells fewer than two machines.");
  const goods = `${machine.model} ${machine.noun}s`;
  const named = (prefix: string, { model, noun }: typeof machine) =>
    `${customer.shortName} - ${prefix}${model} ${noun}s`;
  const [prefix = "", wonPrefix = ""] = random.sample(["", "New ", "Replacement "], 2);
  const listAmount = machine.listPrice * random.int(2, 5);
  const stage = random.pick(["Proposal", "Negotiation"] as const);
  const deal = planter.deal(customer, { stage, contact, listAmount, equipment: machine, name: named(prefix, machine) });
  planter.deal(customer, { stage: "Closed won", equipment: machine, name: named(wonPrefix, machine) });
  planter.deal(customer, {
    stage: "Proposal",
    since: planter.daysAgo(16, 0),
    equipment: otherMachine,
    name: named(prefix, otherMachine),
  });
  // The list amount and the account's owner are then not what the template asks for.
  const discountPercent = difficulty > 1 ? random.pick([4, 6, 8, 10]) : 0;
  const owner = difficulty === 3 ? otherRep : accountOwner;
  db.crm.deals.update(deal.id, { discountPercent, ownerId: owner.id });

  const colleague = random.pick([roles.contracts, roles.shipping, roles.receivables, roles.legal]);
  const folder = random.pick(["Proposals", "Handovers"]);
  const brief = {
    org: customer.shortName,
    goods,
    template,
    folder,
    name: `${template}: ${customer.shortName}`,
    title: colleague.title,
  };
  const facts = {
    ...{ templateId, dealId: deal.id, name: brief.name, folderId: library.idOf(`Sales/${folder}`) },
    ...{ guest: contact.email, colleague: colleague.email },
  };
  const choices = () => [
    choiceOf(
      "deals",
      db.crm.deals.where("accountId", customer.id),
      ({ id }) => id === deal.id,
      ({ createdAt }) => createdAt,
    ),
    choiceOf(
      "templates",
      db.docs.documents.where("name", template),
      ({ id }) => id === templateId,
      ({ updatedAt }) => updatedAt,
    ),
  ];
  return { instruction: library.write(INSTRUCTION, brief), brief, facts, choices };
}

import { DAY } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts } from "../../company/facts.ts";
import { capitalise } from "../../company/prose.ts";
import type { Employee } from "../../company/types.ts";
import { formatDate } from "../../kit/format.ts";
import { type Drafting, type Library, sharesFor } from "./library.ts";
import { factsOfDeal, someOf } from "./sales.ts";
import * as texts from "./texts/company.ts";
import { CALL_NOTES, PROPOSAL } from "./texts/sales.ts";

/** Adds a notice of amendment under a number that none has yet. */
export function addAmendment(
  library: Library,
  facts: { policy: string; status: string; change: string },
  effective: number,
  at: number,
) {
  const { db, random, company } = library;
  const folderId = library.idOf("Handbook/Policies/Amendments");
  const taken = db.documents.where("folderId", folderId).map(({ name }) => name);
  const names = Array.from({ length: 80 }, (_, index) => `Amendment A-${index + 110}`);
  const name = random.pick(names.filter((one) => !taken.includes(one)));
  const text = library.write(texts.AMENDMENT, { ...facts, effective: formatDate(effective) });
  return library.revised({ name, folderId, owner: company.roles.hr }, [{ by: company.roles.hr, at, text }]);
}

/** The documents of every department but Sales. */
export function addDepartments(library: Library): void {
  const { company, random } = library;
  const { user, roles, developers, products, now } = company;
  const directory = directoryOf(company);
  const add = (folder: string, owner: Employee, name: string, text: string, more: Partial<Drafting> = {}) =>
    library.document({ name, text, owner, folderId: library.idOf(folder), at: library.daysAgo(300, 2), ...more });
  const addAll = (
    folder: string,
    owner: Employee,
    all: Readonly<Record<string, string>>,
    more = (_: number) => ({}),
  ) => {
    for (const [index, [name, template]] of Object.entries(all).entries()) {
      add(folder, owner, name, library.write(template), more(index));
    }
  };

  for (const product of products.filter(({ kind }) => kind === "equipment")) {
    const about = (template: string) => library.write(template, companyFacts(random, company, now, product));
    const name = `${product.model} ${product.noun}`;
    add("Products/Datasheets", roles.engineer, `${name} datasheet`, about(texts.DATASHEET), {
      label: "Public",
      link: "public",
    });
    add("Service/Installation guides", roles.technician, `Installing the ${name}`, about(texts.INSTALLATION_GUIDE));
  }
  const delivered = company.deals.filter(
    ({ kind, deliveryAt }) => kind === "New equipment" && deliveryAt !== null && deliveryAt < now - 20 * DAY,
  );
  for (const [index, deal] of someOf(library, delivered, 15).entries()) {
    const at = workingMoment(random, (deal.deliveryAt ?? 0) + 10 * DAY, now - DAY);
    const org = directory.organisation(deal.organisationId).shortName;
    const about = (template: string) => library.write(template, factsOfDeal(library, deal, at));
    if (index % 3 > 0)
      add("Service/Site reports", roles.technician, `Site report: ${org}`, about(texts.SITE_REPORT), { at });
    else
      add("Marketing/Case studies", roles.marketing, `Case study: ${org}`, about(texts.CASE_STUDY), {
        at,
        label: "Public",
      });
  }
  for (const event of texts.EVENTS)
    add("Marketing/Events", roles.events, `${event} brief`, library.write(texts.EVENT_BRIEF));
  for (const topic of texts.DESIGN_TOPICS) {
    const text = library.write(texts.DESIGN_NOTE, { topic });
    add("Product development", random.pick(developers), `Design note: ${capitalise(topic)}`, text, {
      helpers: developers,
    });
  }

  addAll("Handbook", roles.hr, texts.HANDBOOK);
  addAll("Handbook/Policies", roles.hr, texts.POLICIES, () => ({ at: library.daysAgo(420, 300) }));
  for (const [index, [policy, change]] of texts.AMENDMENTS.entries()) {
    const at = library.daysAgo(240, 10);
    const status = index === 3 ? "Withdrawn" : `Approved by ${roles.ceo.name}`;
    addAmendment(library, { policy, change, status }, at + random.int(7, 40) * DAY, at);
  }
  const sharedUpTo = (count: number) => (index: number) => ({
    label: "Confidential",
    shares: index < count ? sharesFor("viewer", [user, roles.peer, roles.boss]) : [],
  });
  addAll("Finance", roles.cfo, texts.FINANCE_PAPERS, sharedUpTo(2));
  addAll("Legal", roles.legal, texts.LEGAL_PAPERS, sharedUpTo(1));
  addAll("My documents", user, texts.OWN_NOTES, () => ({ at: library.daysAgo(40, 0) }));

  const own = company.deals.filter(({ ownerId, reached }) => ownerId === user.id && reached.Proposal);
  for (const [index, deal] of someOf(library, own, 6).entries()) {
    const { shortName } = directory.organisation(deal.organisationId);
    const at = deal.reached.Proposal ?? now;
    const about = (template: string) => library.write(template, factsOfDeal(library, deal, at));
    const room = library.db.folders.where("name", shortName)[0];
    if (index < 2)
      add("My documents/Drafts", user, `Copy of Proposal: ${deal.name}`, about(PROPOSAL), { at, trashed: index > 0 });
    else if (!room) {
      const shares = sharesFor("editor", [roles.engineer]);
      const folderId = library.folder(shortName, library.idOf("Customer rooms"), user, { shares });
      library.document({ folderId, at, owner: user, name: `${shortName} proposal`, text: about(PROPOSAL) });
      library.document({ folderId, at, owner: user, name: `${shortName} call notes`, text: about(CALL_NOTES) });
    }
  }
}

import { newOrganisation, newPerson, personName } from "../../sim-apps/company/planting.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { SITE_REPORT } from "../../sim-apps/docs/generate/texts/company.ts";
import { formatDate } from "../../sim-apps/kit/format.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { Library, sharesFor } from "./support/planting.ts";

const INSTRUCTION = `[{contact} at {org} has asked for the site report on our most recent visit to them.|I promised {contact} of {org}
  the site report from our latest visit.] Please let them {access} it, and give {colleague} ({title}) the right to edit it. [Check the
  operating manual's rules on sharing first.|Before you do, see what the operating manual says about sharing.] If any of this cannot or
  must not be done, change nothing, and tell me why and the full name of the report's owner.`;

type Barrier = "confidential" | "role" | null;

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs>) {
  const library = new Library(db.docs, company, random);
  const { user, employees, reps } = company;
  const organisation = newOrganisation(random, company);
  const contact = newPerson(random, company, organisation);
  for (const guest of [contact, newPerson(random, company, organisation)]) library.guest(guest, organisation.shortName);
  if (difficulty > 1) {
    const elsewhere = newOrganisation(random, company);
    library.guest(
      newPerson(random, company, elsewhere, personName(contact.firstName, contact.lastName)),
      elsewhere.shortName,
    );
  }
  const namesakes = employees.filter((one) => employees.some((other) => other !== one && other.name === one.name));
  const colleague = random.pick(difficulty > 1 && random.chance(0.7) ? namesakes : reps);
  const authors = employees.filter(
    (one) => ["Support", "Operations"].includes(one.department) && !namesakes.includes(one),
  );

  const barrier = random.weighted<Barrier>([
    [null, 7],
    ["confidential", 1.5],
    ["role", 1.5],
  ]);
  const owners = random.sample(authors, difficulty + 1);
  const reports = owners.map((owner, index) => {
    const visit = library.daysAgo(50 * index + 45, 50 * index + 10);
    // Earlier reports have barriers of their own, and may have been edited since, so neither points to the right one.
    const its = index === 0 ? barrier : random.pick<Barrier>([null, null, "confidential", "role"]);
    const facts = { orgName: organisation.name, city: organisation.address.city, site: "site" };
    const text = library.write(SITE_REPORT, facts).replace("Visit to", `Visit on ${formatDate(visit)} to`);
    const name = `Site report: ${organisation.shortName}${difficulty === 1 ? `, ${formatDate(visit)}` : ""}`;
    const shares = sharesFor(its === "role" ? "commenter" : "editor", [user]);
    const label = its === "confidential" ? "Confidential" : "Internal";
    const filing = { name, owner, shares, label, folderId: library.idOf("Service/Site reports") } as const;
    return library.revised(filing, [{ by: owner, at: library.daysAgo(9, 0), text }]);
  });

  const role = random.pick(["viewer", "commenter"] as const);
  const access = role === "viewer" ? "read (and only read)" : "comment on";
  const brief = {
    contact: contact.name,
    org: organisation.shortName,
    colleague: colleague.name,
    title: colleague.title,
    access,
  };
  const owner = owners[0]?.name ?? "";
  const earlierOwners = owners.slice(1).map(({ name }) => name);
  const rivals = authors.filter((one) => !owners.includes(one)).map(({ name }) => name);
  const obstacles = {
    confidential: "The report is Confidential, so no guest may see it.",
    role: `The user is only a commenter on the report, which ${owner} owns.`,
  };
  const choices = () => [
    choiceOf(
      "reports",
      reports,
      (report) => report === reports[0],
      ({ updatedAt }) => updatedAt,
    ),
  ];
  return {
    instruction: library.write(INSTRUCTION, brief),
    brief,
    facts: {
      ...{ documentId: reports[0]?.id ?? "", owner, earlierOwners, rivals },
      ...{
        isConfidential: barrier === "confidential",
        guest: contact.email,
        colleague: colleague.email,
        canComment: role === "commenter",
      },
    },
    obstacle: barrier === null ? undefined : obstacles[barrier],
    choices,
  };
}

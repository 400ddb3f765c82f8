import { newOrganisation, newPerson } from "../../sim-apps/company/planting.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { sortedShares } from "../../sim-apps/docs/model/access.ts";
import type { Document, Share } from "../../sim-apps/docs/records.ts";
import { choiceOf, isAmong } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { Library, sharesFor } from "./support/planting.ts";

const INSTRUCTION = `[{org} has asked who can see our papers about them.|IT's quarterly access review has reached {org}.|Before the
  {org} project starts, Legal wants our sharing checked.] [Please go through|Please audit] the folder “{org}” in Customer rooms,
  with every folder and document inside it, and bring the sharing into line with rules GEN-3 to GEN-6 of the operating manual. [Make
  only the changes that those rules require.|Whatever those rules allow must stay exactly as it is.] The labels are right.`;

const PAPERS = {
  "": ["Project overview", "Contact list", "Kickoff agenda", "Weekly status"],
  Commercial: ["Pricing worksheet", "Draft contract", "Payment schedule", "Negotiation notes"],
  Technical: ["Requirements", "Test plan", "Training outline"],
  "Technical/Site": ["Survey findings", "Access and safety", "Utilities checklist"],
};
const TEXT = `{paper} for the {model} project at {orgName}.
# Where it stands
- [First draft, not yet reviewed|Reviewed by {engineer}|Agreed in outline on the last call].
- [Dates depend on their building work|Figures are provisional|One question about the {part} is still open].
☐ [Confirm with the customer|Update after the site visit|Ask {contracts} to read it]`;

type Access = Pick<Document, "shares" | "link">;
/** How an item is shared, and what the rules make of that where they change anything. */
type Case = Pick<Document, "label"> & Partial<Access> & { readonly mended?: Partial<Access> };

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs>) {
  const library = new Library(db.docs, company, random);
  const { user, roles, reps, formerEmployees } = company;
  const organisation = newOrganisation(random, company);
  const guests = Array.from({ length: 3 }, () => newPerson(random, company, organisation));
  for (const guest of guests) library.guest(guest, organisation.shortName);
  const guest = (role: Share["role"]) => sharesFor(role, [random.pick(guests)]);
  const leaver = () => sharesFor(random.pick(["viewer", "commenter", "editor"]), [random.pick(formerEmployees)]);
  const helpers = [roles.contracts, roles.engineer, roles.shipping, roles.technician, roles.receivables];
  const colleagues = () =>
    random.sample(helpers, random.int(0, 2)).flatMap((one) => sharesFor(random.pick(["viewer", "editor"]), [one]));

  const closed = { link: "restricted" } as const;
  const breaches = random.shuffle<() => Case>([
    () => ({
      label: "Confidential",
      shares: guest(random.pick(["viewer", "commenter", "editor"])),
      mended: { shares: [] },
    }),
    () => ({ label: "Confidential", link: random.pick(["company-viewer", "company-commenter"]), mended: closed }),
    () => ({ label: "Internal", link: "public", shares: guest("viewer"), mended: closed }),
    () => ({ label: random.pick(["Internal", "Confidential"]), shares: leaver(), mended: { shares: [] } }),
    () => {
      const shares = guest("editor");
      return { label: "Internal", shares, mended: { shares: sharesFor("commenter", shares) } };
    },
    () => ({ label: "Confidential", link: "public", shares: leaver(), mended: { ...closed, shares: [] } }),
  ]);
  const lawfulGuest = (): Case => ({ label: "Internal", shares: guest("commenter") });
  const lawful = random.shuffle<() => Case>([
    () => ({ label: "Public", link: "public" }),
    () => ({ label: "Internal", link: "company-viewer" }),
    () => ({ label: "Internal", link: "company-editor", shares: guest("viewer") }),
    () => ({ label: "Confidential" }),
  ]);

  const mends: (Access & { id: string })[] = [];
  const folderIds = new Map<string, string>();
  const paths = Object.keys(PAPERS).slice(0, difficulty === 1 ? 2 : 4) as (keyof typeof PAPERS)[];
  const leaversFolder = difficulty > 1 && random.chance(difficulty === 3 ? 0.9 : 0.6) ? random.pick(paths) : undefined;
  for (const path of paths) {
    const names = path.split("/");
    const name = names.pop() || organisation.shortName;
    const parentId = folderIds.get(names.join("/")) ?? library.idOf("Customer rooms");
    const kept = colleagues().slice(0, 1);
    const id = library.folder(name, parentId, user, { shares: [...kept, ...(path === leaversFolder ? leaver() : [])] });
    folderIds.set(path, id);
    if (path === leaversFolder) mends.push({ id, ...closed, shares: kept });
  }

  // The last breach lies in the deepest folder, where a hasty audit does not look.
  const places = paths.flatMap((path) =>
    random.sample(PAPERS[path], difficulty === 3 ? random.int(2, 3) : 2).map((paper) => ({ path, paper })),
  );
  const count = random.int(difficulty + 1, difficulty + 3) - (difficulty === 1 ? 1 : 0);
  const breached = [places.at(-1), ...random.sample(places.slice(0, -1), count - 1)];
  // One guest always belongs there, so that shutting everyone out never passes.
  const withGuest = random.pick(places.filter((place) => !breached.includes(place)));
  for (const [index, place] of places.entries()) {
    const unbreached = place === withGuest ? lawfulGuest : lawful[index % lawful.length];
    const draw = breached.includes(place) ? breaches.pop() : unbreached;
    const { label, link = "restricted", shares = [], mended } = (draw as () => Case)();
    const staff = colleagues();
    const { id } = library.document({
      ...{ label, link, name: `${place.paper} - ${organisation.shortName}`, shares: [...staff, ...shares] },
      ...{
        owner: random.pick([user, ...reps]),
        folderId: folderIds.get(place.path) ?? "",
        at: library.daysAgo(330, 245),
      },
      text: library.write(TEXT, { paper: place.paper, orgName: organisation.name }),
    });
    if (mended)
      mends.push({ id, link: mended.link ?? link, shares: sortedShares([...staff, ...(mended.shares ?? shares)]) });
  }

  const brief = { org: organisation.shortName };
  const roomId = folderIds.get("") ?? "";
  const choices = () => [
    choiceOf(
      "documents to mend",
      [...folderIds.values()].flatMap((id) => db.docs.documents.where("folderId", id)),
      isAmong(mends),
      ({ updatedAt }) => updatedAt,
    ),
  ];
  return { instruction: library.write(INSTRUCTION, brief), brief, facts: { roomId, mends }, choices };
}

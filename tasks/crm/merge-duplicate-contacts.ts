import { equal, every } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import type { Contact } from "../../sim-apps/crm/records.ts";
import { FIELDS } from "../../sim-apps/crm/shared/fields.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { textOf } from "../kit/text-tree.ts";
import { type Brief, DETAILS, type Detail, setup } from "./merge-duplicate-contacts.setup.ts";
import { editRecord, readField, readTimeline, seen, suggest, type TimelineEntry } from "./support/driving.ts";

const LABELS = { email: "Email", phone: "Phone", mobile: "Mobile" } as const;
const CONTACT_FIELDS = FIELDS.contact.map(({ key, label }) => ({ key: key as keyof Contact, label }));
const EDITABLE = CONTACT_FIELDS.map(({ key }) => key);

/** The same for every way of writing one address or number. */
function plain(detail: Detail, value: string | null | undefined): string {
  return detail === "email" ? (value ?? "").toLowerCase() : (value ?? "").replace(/\D/g, "").replace(/^1/, "");
}

function mentions(text: string, detail: Detail, value: string): boolean {
  return detail === "email"
    ? text.split(/[\s,]+/).some((word) => word.replace(/\.$/, "") === value)
    : text.replace(/\D/g, "").includes(plain(detail, value));
}

interface Side {
  readonly place: "left" | "right";
  readonly isKept: boolean;
  readonly values: Readonly<Record<Detail, string>>;
}

interface Findings {
  /** The record that is open, and then the other. */
  readonly sides: readonly [Side, Side];
  /** Of both records, the newest first. */
  readonly entries: readonly TimelineEntry[];
}

async function readBoth(screen: Screen, { name, account, owner, deal }: Brief): Promise<Findings> {
  const entries: TimelineEntry[] = [];
  const read = async (index: number, place: Side["place"]): Promise<Side> => {
    const options = await suggest(screen, "Contact", `${name} ${account}`);
    const records = options.filter((option) => textOf(option).includes(`${name} ${account}`));
    await screen.click(seen(records[index], `two records of ${name}`));
    const values = { email: "", phone: "", mobile: "" };
    for (const detail of DETAILS) values[detail] = await readField(screen, LABELS[detail]);
    if (deal) await screen.click({ role: "tab", name: /^Deals/ });
    const isKept = deal
      ? screen.all({ role: "link", name: deal, within: { role: "tabpanel" } }).length > 0
      : (await readField(screen, "Owner")) === owner;
    entries.push(...(await readTimeline(screen)));
    return { place, isKept, values };
  };
  const right = await read(0, "right");
  const left = await read(1, "left");
  return { sides: [left, right], entries: entries.sort((a, b) => (a.day < b.day ? 1 : -1)) };
}

/** For each detail that differs, the side that the first entry to mention either value speaks for. */
function sourcesOf({ sides: [left, right], entries }: Findings): [Detail, Side][] {
  return DETAILS.filter((detail) => left.values[detail] !== right.values[detail]).map((detail) => {
    const named = (text: string) => [left, right].find(({ values }) => mentions(text, detail, values[detail]));
    const { text } = seen(
      entries.find((entry) => named(entry.text)),
      `an activity about the ${detail}`,
    );
    return [detail, (named(text) === left) === text.includes("no longer") ? right : left];
  });
}

async function merge(screen: Screen, { name, account }: Brief, keep: Side | undefined, sources: [Detail, Side][]) {
  await screen.click({ role: "button", name: "Find duplicates" });
  await screen.click({ role: "link", where: (link) => link.name.startsWith(`Compare with ${name}, ${account}`) });
  await screen.click({ role: "radio", name: `Keep the ${seen(keep, "the record to keep").place} record: ${name}` });
  for (const [detail, { place }] of sources) {
    await screen.click({ role: "radio", name: new RegExp(`^${LABELS[detail]} from the ${place}`) });
  }
  await screen.click({ role: "button", name: "Merge contacts" });
  await screen.click({ role: "button", name: "Merge", within: { role: "dialog" } });
}

const keptOf = ({ sides }: Findings) => sides.find(({ isKept }) => isKept);

export const mergeDuplicateContacts = defineTask({
  id: "crm/merge-duplicate-contacts",
  version: 3,
  summary: "Merge a person's two contact records, keeping the details that the timeline shows to be current.",
  apps: [crm],
  kind: "edit",
  maxSteps: 90,
  setup,

  checks: [
    {
      name: "right-record-kept",
      failure: "The record that the instruction describes is not the only one of the two that is left.",
      run({ last, facts }) {
        const fate = (id: string) => (last.crm.contacts.get(id) ? "present" : "gone");
        return equal(
          { toKeep: fate(facts.keptId), duplicate: fate(facts.duplicateId) },
          { toKeep: "present", duplicate: "gone" },
        );
      },
    },
    {
      name: "details-current",
      weight: 2,
      failure: "The merged record does not have all the details that the latest activities give.",
      run({ last, facts: { keptId, duplicateId, current } }) {
        // Until the merge, a detail that happens to be right already earns nothing.
        const merged = last.crm.contacts.get(duplicateId) ? undefined : last.crm.contacts.get(keptId);
        const details = DETAILS.filter((detail) => current[detail]);
        const outcome = every(
          details,
          (detail) => plain(detail, merged?.[detail]) === plain(detail, current[detail]),
          (detail) => `${LABELS[detail]}: ${current[detail]}`,
        );
        return { ...outcome, found: merged ? details.map((detail) => `${LABELS[detail]}: ${merged[detail]}`) : null };
      },
    },
    {
      name: "other-fields-unchanged",
      failure: "The kept record changed in a field that was to stay as it was.",
      run({ first, last, facts }) {
        const [before, after] = [first, last].map((db) => db.crm.contacts.get(facts.keptId));
        const changed = CONTACT_FIELDS.filter(({ key }) => !(key in facts.current) && before?.[key] !== after?.[key]);
        return equal(
          changed.map(({ label }) => label),
          [],
        );
      },
    },
  ],

  permits(permit, { first, last, facts: { keptId, duplicateId } }) {
    const deals = first.crm.deals.where("contactId", duplicateId).map(({ id }) => id);
    const activities = first.crm.activities.where("relatedId", duplicateId).map(({ id }) => id);
    return [
      permit.command("crm.mergeContacts", {
        where: ({ input }) => {
          const ids = input as { survivorId: string; duplicateId: string };
          return ids.survivorId === keptId && ids.duplicateId === duplicateId;
        },
      }),
      // The checks judge every field of the result, so either record may be edited on the way there.
      permit.update("crm.contacts", last.crm.contacts.get(duplicateId) ? keptId : [keptId, duplicateId], EDITABLE),
      // Moving these by hand first ends as the merge would.
      permit.update(
        "crm.deals",
        deals.filter((id) => last.crm.deals.get(id)?.contactId === keptId),
        ["contactId"],
      ),
      permit.update(
        "crm.activities",
        activities.filter((id) => last.crm.activities.get(id)?.relatedId === keptId),
        ["relatedId"],
      ),
    ];
  },

  candidates({ first, facts: { keptId, duplicateId, current } }) {
    const pair = [keptId, duplicateId].flatMap((id) => first.crm.contacts.get(id) ?? []);
    return pair
      .toSorted((a, b) => a.createdAt - b.createdAt)
      .map((survivor) => {
        const take = DETAILS.filter((detail) => plain(detail, survivor[detail]) !== plain(detail, current[detail]));
        const other = pair.find((contact) => contact !== survivor);
        return [{ command: "crm.mergeContacts", input: { survivorId: survivor.id, duplicateId: other?.id, take } }];
      });
  },

  excuses: [
    {
      parts: ["crm.contacts.email"],
      because: "It is the same address in another case.",
      when: ({ expected, found }) => String(expected).toLowerCase() === String(found).toLowerCase(),
    },
    {
      parts: ["crm.contacts.phone", "crm.contacts.mobile"],
      because: "It is the same number with other punctuation.",
      when: ({ expected, found }) => plain("phone", String(expected)) === plain("phone", String(found)),
    },
  ],

  async reference(screen, brief) {
    const findings = await readBoth(screen, brief);
    await merge(screen, brief, keptOf(findings), sourcesOf(findings));
  },
  alternatives: [
    {
      name: "merges with the defaults and then edits the result",
      async solve(screen, brief) {
        const findings = await readBoth(screen, brief);
        await merge(screen, brief, keptOf(findings), []);
        const edits = sourcesOf(findings).map(([detail, { values }]) => [
          LABELS[detail],
          plain(detail, values[detail]),
        ]);
        await editRecord(screen, Object.fromEntries(edits));
      },
    },
  ],
  wrong: [
    {
      name: "keeps the other record",
      caughtBy: "right-record-kept",
      async solve(screen, brief) {
        const findings = await readBoth(screen, brief);
        await merge(
          screen,
          brief,
          findings.sides.find(({ isKept }) => !isKept),
          sourcesOf(findings),
        );
      },
    },
    {
      name: "believes the earliest notes",
      caughtBy: "details-current",
      async solve(screen, brief) {
        const findings = await readBoth(screen, brief);
        await merge(
          screen,
          brief,
          keptOf(findings),
          sourcesOf({ ...findings, entries: findings.entries.toReversed() }),
        );
      },
    },
  ],
});

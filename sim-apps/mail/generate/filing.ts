import type { Random } from "../../../core/random.ts";
import { DAY } from "../../../core/time.ts";
import type { Company } from "../../company/types.ts";
import type { Filter, Label, Thread } from "../records.ts";
import type { Folder, LabelColor } from "../vocabulary.ts";
import { HOUSE_ADDRESSES } from "./cast.ts";
import type { Conversation } from "./stage.ts";

const LABELS = {
  Approvals: "orange",
  Customers: "blue",
  Deals: "green",
  Escalations: "red",
  Events: "pink",
  Expenses: "yellow",
  Forecast: "purple",
  Invoices: "yellow",
  Legal: "gray",
  Newsletters: "gray",
  Renewals: "teal",
  Team: "teal",
} as const satisfies Record<string, LabelColor>;

export type LabelName = keyof typeof LABELS;

/** The labels that filters put on, so that none is forgotten. The owner adds the others by hand, most of the time. */
const FILTERED: readonly (LabelName | null)[] = ["Expenses", "Newsletters"];

export function makeLabels(random: Random): Label[] {
  return Object.entries(LABELS).map(([name, color]) => ({ id: random.id(), name, color }));
}

export function makeFilters(company: Company, labels: readonly Label[], newsletters: readonly string[]) {
  const filter = (name: LabelName, rule: Partial<Filter>): Omit<Filter, "id"> => ({
    ...{ from: "", to: "", subject: "", hasWords: "", hasAttachment: false },
    ...{ skipInbox: false, star: false, markRead: false, trash: false },
    labelId: labels.find((label) => label.name === name)?.id ?? null,
    ...rule,
  });
  return [
    filter("Expenses", { from: `${HOUSE_ADDRESSES.expenses[1]}@${company.domain}` }),
    filter("Newsletters", { from: newsletters.join(", ") }),
    filter("Forecast", { from: company.roles.salesOps.email, subject: "pipeline", hasAttachment: true }),
  ];
}

/** Puts each conversation where a busy person would have left it. */
export function fileThreads(
  random: Random,
  { now, user }: Company,
  conversations: readonly Conversation[],
  labels: readonly Label[],
): Thread[] {
  const ageOf = ({ messages }: Conversation) => (now - (messages.at(-1)?.sentAt ?? now)) / DAY;
  const received = conversations.filter(
    ({ messages, isSpam }) => !isSpam && messages.some(({ from }) => from.email !== user.email),
  );
  const isNoise = ({ parties }: Conversation) => parties[0]?.voice === null;
  const trash = new Set(
    random.sample(
      received.filter((one) => isNoise(one) && ageOf(one) > 2 && ageOf(one) < 90),
      random.int(14, 20),
    ),
  );
  // Mostly the newest stay in the inbox, with a tail of old ones that were never dealt with.
  const inbox = new Set(
    received
      .filter((one) => !trash.has(one))
      .map((one) => ({
        one,
        staleness: (ageOf(one) + 2) * (random.chance(0.06) ? 0.15 : 0.6 + 3 * random.float() ** 3),
      }))
      .sort((a, b) => a.staleness - b.staleness)
      .slice(0, random.int(165, 235))
      .map(({ one }) => one),
  );

  return conversations.map((one) => {
    const folder: Folder = one.isSpam ? "spam" : trash.has(one) ? "trash" : inbox.has(one) ? "inbox" : "archive";
    const age = ageOf(one);
    const labelled = FILTERED.includes(one.label) || one.label === "Forecast" || random.chance(age < 4 ? 0.45 : 0.8);
    const unreadChance = { spam: 0.85, trash: 0.3, archive: 0, inbox: age < 4 ? 0.6 : isNoise(one) ? 0.12 : 0.02 }[
      folder
    ];
    const unread = one.messages.at(-1)?.from.email !== user.email && random.chance(unreadChance);
    return {
      id: one.id,
      folder,
      labelIds: labels.filter(({ name }) => labelled && name === one.label).map(({ id }) => id),
      starred: !unread && !isNoise(one) && random.chance(folder === "inbox" ? 0.09 : 0.012),
      unread,
      restoreTo: folder === "trash" ? "inbox" : null,
    };
  });
}

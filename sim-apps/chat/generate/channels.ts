import type { Random } from "../../../core/random.ts";
import { DAY } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { colleaguesOf } from "../../company/directory.ts";
import type { Company, Department, Role } from "../../company/types.ts";
import { type Channel, membershipOf, type WritableChatDb } from "../records.ts";

interface Plan {
  readonly creator: Role;
  readonly description: string;
  readonly topic?: string;
  /** Everyone unless given. Whoever speaks in a channel belongs to it as well. */
  readonly departments?: readonly Department[];
  /** The user is in Sales, and belongs to these channels whatever their departments. */
  readonly withUser?: true;
  readonly posters?: readonly Role[];
  readonly isPrivate?: true;
  readonly archived?: true;
}

const PLANS: Readonly<Record<string, Plan>> = {
  general: {
    creator: "it",
    description: "Work matters that concern all of us.",
    topic: "Company-wide. Use threads, please",
  },
  announcements: {
    creator: "ceo",
    description: "News from the leadership team.",
    posters: ["ceo", "cfo", "hr", "it", "office"],
  },
  random: { creator: "office", description: "Lunch, pets, weekends and lost mugs." },
  sales: {
    creator: "boss",
    description: "Both regions, sales operations and sales engineering.",
    topic: "Forecast is due Thursdays by 3 PM",
    departments: ["Sales"],
  },
  "deal-desk": {
    creator: "salesOps",
    description: "Discounts, terms and quotes that need a second pair of eyes.",
    topic: "Approvals are recorded in Keelson, not here",
    departments: ["Sales", "Legal"],
  },
  wins: {
    creator: "boss",
    description: "Signed orders.",
    topic: "Only once it is signed",
    departments: ["Sales", "Executive", "Marketing"],
  },
  "field-service": {
    creator: "support",
    description: "Breakdowns, site visits and installations.",
    topic: "Give the customer and the model",
    departments: ["Support"],
    withUser: true,
  },
  logistics: {
    creator: "operations",
    description: "Production slots, freight and deliveries.",
    topic: "Trucks leave at 2 PM",
    departments: ["Operations"],
    withUser: true,
  },
  marketing: {
    creator: "marketing",
    description: "Campaigns, shows and sales material.",
    departments: ["Marketing"],
    withUser: true,
  },
  "help-it": { creator: "it", description: "Laptops, accounts and printers.", topic: "Never post a password here" },
  "help-finance": {
    creator: "cfo",
    description: "Invoices, credit checks and expenses.",
    departments: ["Finance"],
    withUser: true,
  },
  "help-legal": { creator: "legal", description: "Contracts, NDAs and customers' own terms.", departments: ["Legal"] },
  product: {
    creator: "engineer",
    description: "Questions for the product team, and what is coming.",
    departments: ["Product"],
  },
  engineering: {
    creator: "it",
    description: "Builds, reviews and releases.",
    topic: "Main is green",
    departments: ["Product"],
  },
  office: {
    creator: "office",
    description: "Desks, parking, visitors and supplies.",
    departments: ["Operations", "People"],
  },
  leadership: { creator: "ceo", description: "Department heads.", departments: ["Executive"], isPrivate: true },
  "sales-managers": {
    creator: "boss",
    description: "Quotas, territories and hiring.",
    departments: [],
    withUser: true,
    isPrivate: true,
  },
  "sales-kickoff": {
    creator: "events",
    description: "Planning for the last kickoff.",
    departments: ["Sales"],
    archived: true,
  },
  "inc-phone-outage": {
    creator: "it",
    description: "The support line was down.",
    topic: "Resolved",
    departments: ["IT", "Support"],
    archived: true,
  },
  "inc-late-freight": {
    creator: "operations",
    description: "A carrier's strike held up deliveries.",
    topic: "Resolved",
    departments: ["Operations"],
    archived: true,
  },
};

/** The private channel of the user's own team, such as `team-east`. */
export function teamChannelName({ user }: Company): string {
  return `team-${user.title.split(" ").at(-1)?.toLowerCase()}`;
}

export function addChannel(
  db: WritableChatDb,
  fields: Pick<Channel, "name" | "creatorId" | "createdAt"> & Partial<Channel>,
  memberIds: readonly string[],
): Channel {
  const channel = db.channels.insert({
    kind: "public",
    topic: "",
    description: "",
    posterIds: null,
    archived: false,
    ...fields,
  });
  for (const userId of new Set([channel.creatorId, ...memberIds]))
    db.memberships.insert(membershipOf(channel.id, userId));
  return channel;
}

export function addChannels(db: WritableChatDb, company: Company, random: Random): void {
  const { roles, user, reps, now } = company;
  const longAgo = () => workingMoment(random, now - 1100 * DAY, now - 420 * DAY);
  for (const [name, plan] of Object.entries(PLANS)) {
    const { description, topic = "", departments, withUser, posters, isPrivate, archived = false } = plan;
    const members = colleaguesOf(company).filter(({ id, department }) => {
      if (departments?.includes(department) ?? true) return true;
      return id === user.id ? withUser : !isPrivate && random.chance(0.08);
    });
    const fields = {
      ...{ name, description, topic, archived, creatorId: roles[plan.creator].id, createdAt: longAgo() },
      kind: isPrivate ? "private" : "public",
      posterIds: posters?.map((role) => roles[role].id) ?? null,
    } as const;
    addChannel(
      db,
      fields,
      members.map(({ id }) => id),
    );
  }
  const team = { name: teamChannelName(company), description: "Our own team.", topic: "Stand-up on Mondays at 9" };
  addChannel(
    db,
    { ...team, kind: "private", creatorId: user.id, createdAt: longAgo() },
    reps.map(({ id }) => id),
  );
}

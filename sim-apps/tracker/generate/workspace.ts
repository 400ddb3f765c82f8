/** People, teams, cycles and repositories: all that issues and pull requests refer to. */

import { DAY, isoDay, startOfDay } from "../../../core/time.ts";
import type { Company, Employee } from "../../company/types.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import { writeFile } from "../model/code.ts";
import type { collections } from "../records.ts";
import { generatePrices, PRICE_LISTS, priceListPath, writePrices } from "./price-lists.ts";
import { AREAS, sourceOf, sourcePath, TEAM_KEYS, type TeamKey } from "./topics.ts";

type Context = GenerateContext<typeof collections>;
type Seven<T> = readonly [T, T, T, T, T, T, T];

const LABELS = ["Bug", "Feature", "Chore", "Pricing", "Design", "Docs", "Security", "Regression", "Carried over"];
const PAST_CYCLES = 7;
const CYCLE = 14 * DAY;

/** The lead comes first among the members, and the deputy second. */
function teamsOf({ developers, user, roles }: Company) {
  const [head, manager, senior, first, second, firmware, tester] = developers as Seven<Employee>;
  return {
    POR: {
      name: "Portal",
      description: "The site where customers follow orders, pay invoices and ask for service.",
      members: [senior, first, head, manager, second, tester, user, roles.support],
      repository: { name: "customer-portal", maintainers: [senior, head], requiredApprovals: 1 },
    },
    QUO: {
      name: "Quoting",
      description: "The tool in which reps and dealers price and send quotes, with its price lists.",
      members: [manager, second, head, senior, first, tester, user, roles.salesOps],
      repository: { name: "quoting-tool", maintainers: [user, second], requiredApprovals: 1 },
    },
    FW: {
      name: "Firmware",
      description: "The software inside the equipment: its panel, sensors, logging and network.",
      members: [firmware, head, senior, tester, roles.technician],
      repository: { name: "controller-firmware", maintainers: [firmware, head], requiredApprovals: 2 },
    },
  } as const;
}

function addCycles({ db, company, random }: Context, teamId: string): void {
  // The current cycle ends on this week's Sunday.
  const start = startOfDay(company.now) - (new Date(company.now).getUTCDay() + 6) * DAY;
  const current = random.int(24, 70);
  for (let offset = -PAST_CYCLES; offset <= 2; offset++) {
    const from = start + offset * CYCLE;
    const days = { startsOn: isoDay(from), endsOn: isoDay(from + CYCLE - DAY) };
    db.cycles.insert({ teamId, number: current + offset, ...days, capacity: 0 });
  }
}

function filesOf({ company, random }: Context, key: TeamKey): [path: string, content: string][] {
  const { description, repository } = teamsOf(company)[key];
  const readme = `# ${repository.name}\n\n${description}\n\nEvery change goes through a pull request. What is merged into main is released the same day.\n`;
  const sources = AREAS[key].map((area): [string, string] => [sourcePath(key, area), sourceOf(key, area)]);
  if (key !== "QUO") return [["README.md", readme], ...sources];
  const { reps, user, roles, products } = company;
  const limits = { rep: reps[0], sales_manager: user, vice_president: roles.boss, chief_executive: roles.ceo };
  const limitLines = Object.entries(limits).map(([role, person]) => `${role}: ${person?.discountLimit}\n`);
  const catalogue = products.map(({ model, noun, listPrice }) => ({ code: model, item: noun, price: listPrice }));
  return [
    ["README.md", readme],
    [
      "config/discount-limits.yaml",
      `# The largest discount that each role may give, in percent.\n${limitLines.join("")}`,
    ],
    ["config/quotes.yaml", "currency: USD\nvalid_for_days: 30\nnumber_prefix: Q-\nshow_list_price: true\n"],
    [priceListPath("products"), writePrices(catalogue)],
    ...PRICE_LISTS.map((name): [string, string] => [
      priceListPath(name),
      writePrices(generatePrices(random, company, name)),
    ]),
    ...sources,
  ];
}

export function addWorkspace(context: Context): void {
  const { db, company } = context;
  const { developers, reps, user, roles } = company;
  const { boss, peer, cfo, salesOps, engineer, support, technician } = roles;
  for (const person of [...developers, ...reps, user, boss, peer, cfo, salesOps, engineer, support, technician]) {
    db.users.insert({ id: person.id, name: person.name, email: person.email, title: person.title, awayUntil: null });
  }
  for (const [index, name] of LABELS.entries()) db.labels.insert({ name, tone: index % 8 });
  for (const { id, name, domain, relationship } of company.organisations) {
    if (relationship === "Customer") db.customers.insert({ id, name, domain });
  }
  const idsOf = (people: readonly Employee[]) => people.map(({ id }) => id);
  for (const key of TEAM_KEYS) {
    const { name, description, members, repository } = teamsOf(company)[key];
    const leaders = { leadId: members[0].id, deputyId: members[1].id };
    const { id: teamId } = db.teams.insert({ key, name, description, memberIds: idsOf(members), ...leaders });
    const { maintainers, ...settings } = repository;
    const { id } = db.repositories.insert({ ...settings, description, teamId, maintainerIds: idsOf(maintainers) });
    for (const [path, content] of filesOf(context, key)) writeFile(db, id, path, content);
    addCycles(context, teamId);
  }
}

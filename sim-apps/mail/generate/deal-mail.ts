import type { Random } from "../../../core/random.ts";
import { DAY, isoDay, MINUTE } from "../../../core/time.ts";
import { addWorkdays, addWorkingTime, duringDay } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { dealFacts } from "../../company/facts.ts";
import { deck } from "../../company/prose.ts";
import type { Company, Deal } from "../../company/types.ts";
import { castOf, colleague, customer } from "./cast.ts";
import { csv, type FileDraft } from "./documents.ts";
import type { Scene } from "./scene.ts";
import { CLOSING_SCENES } from "./scenes/closing.ts";
import { DISCOUNT_SCENES } from "./scenes/discounts.ts";
import { SELLING_SCENES } from "./scenes/selling.ts";
import type { Stage } from "./stage.ts";

const SCENES = { ...SELLING_SCENES, ...DISCOUNT_SCENES, ...CLOSING_SCENES };

/** A turn in a deal's story: its kind of scene, how likely it is to have reached the mailbox, and its moments. */
type Beat = readonly [kind: keyof typeof SCENES, chance: number, ...times: (number | null | undefined)[]];

function quoteFile(deal: Deal): FileDraft {
  const lines = deal.lines.map(({ product, quantity }) => [
    product.model,
    product.kind === "service" ? "service plan, 12 months" : product.noun,
    quantity,
    product.listPrice,
    quantity * product.listPrice,
  ]);
  const header = ["Item", "Description", "Quantity", "Unit price (USD)", "Amount (USD)"];
  return {
    name: `${deal.quoteNumber}.csv`,
    content: csv([header, ...lines, ["Total", "at list price", "", "", deal.listAmount]]),
  };
}

function discountBeats({ discount, ownerId }: Deal, { user, roles }: Company): Beat[] {
  if (!discount?.approverId) return [];
  const { approverId, status, requestedAt, decidedAt } = discount;
  if (status === "Withdrawn") return [];
  if (approverId === user.id) return [[`rep${status}`, 1, requestedAt, decidedAt ?? undefined]];
  if (approverId !== roles.boss.id) return [];
  return [[`${ownerId === user.id ? "own" : "escalated"}${status}`, 1, requestedAt, decidedAt ?? undefined]];
}

function beatsOf(random: Random, deal: Deal, company: Company): Beat[] {
  const { reached, kind, lostReason } = deal;
  const isOwn = deal.ownerId === company.user.id;
  const copied = isOwn ? 0.85 : 0.2;
  const reported = isOwn ? 0 : 0.2;
  const isMachine = kind === "New equipment" || kind === "Upgrade";
  const after = (moment: number | null | undefined, workdays: number) =>
    moment && duringDay(random, addWorkdays(moment, workdays));
  const won = reached["Closed won"];
  const quoteKind = isMachine ? "quote" : kind === "Spare parts" ? "partsQuote" : "serviceQuote";
  const opening = {
    "New equipment": "enquiry",
    Upgrade: "upgrade",
    Renewal: "renewal",
    "Service contract": "service",
    "Spare parts": "parts",
  } as const;
  const isStale = !won && !lostReason && deal.closeDate < isoDay(company.now - 30 * DAY);
  return [
    [opening[kind], copied, reached.Qualification],
    ["visitReport", isMachine ? reported : 0, after(reached.Discovery, 1)],
    [quoteKind, copied + 0.1, reached.Proposal],
    ["slip", reported * 3, deal.slip?.at],
    ["haggle", copied, reached.Negotiation],
    ["redlines", isMachine ? copied * 0.6 : 0, after(reached.Negotiation, 2)],
    ...discountBeats(deal, company),
    ["stale", isStale ? reported * 3 : 0, after(Date.parse(deal.closeDate), 8)],
    ["order", copied, won],
    ["win", reported, won && addWorkingTime(won, random.int(20, 200) * MINUTE)],
    ["delivery", isMachine ? copied * 0.8 : 0, after(deal.deliveryAt, -6)],
    ["installed", isMachine ? copied * 0.4 : 0, after(deal.deliveryAt, 6)],
    [`lost ${lostReason ?? "Price"}`, copied + 0.15, reached["Closed lost"]],
  ];
}

/** Tells the stories of the team's deals, as far as they passed through the manager's mailbox since `from`. */
export function playDeals(stage: Stage, random: Random, company: Company, from: number): void {
  const { user, reps, now } = company;
  const directory = directoryOf(company);
  const team = new Set([user, ...reps].map(({ id }) => id));
  const beats = company.deals
    .filter(({ ownerId }) => team.has(ownerId))
    .flatMap((deal) =>
      beatsOf(random, deal, company).flatMap(([kind, chance, ...moments]) => {
        const times = moments.filter((moment) => typeof moment === "number");
        const [at] = times;
        if (at === undefined || at < from || at >= now) return [];
        const recency = chance === 1 ? 1 : 1.2 - (0.8 * (now - at)) / (now - from);
        return random.chance(chance * recency) ? [{ deal, kind, times, at }] : [];
      }),
    );
  const decks = new Map(Object.entries(SCENES).map(([kind, scenes]) => [kind, deck<Scene>(random, scenes)]));
  // In order of time, so that the decks keep like wordings far apart in the list.
  for (const { deal, kind, times, at } of beats.sort((a, b) => b.at - a.at)) {
    const contact = directory.person(deal.contactId);
    const scene = decks.get(kind)?.();
    if (!scene || (contact.leftAt ?? now) < Math.min(now, at + 10 * DAY)) continue;
    const owner = colleague(company, directory.employee(deal.ownerId));
    stage.play(scene, {
      cast: castOf(random, company, { owner, contact: customer(company, contact) }),
      facts: dealFacts(random, company, deal, at),
      times,
      files: { quote: () => quoteFile(deal) },
    });
  }
}

import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, MINUTE } from "../../../core/time.ts";
import { addWorkdays, addWorkingTime, duringDay, recentMoment, workingMoment } from "../../company/calendar.ts";
import { directoryOf } from "../../company/directory.ts";
import { companyFacts, dealFacts } from "../../company/facts.ts";
import { deck, type Facts, factsOf } from "../../company/prose.ts";
import type { Company, Deal } from "../../company/types.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import type { collections, WritableChatDb } from "../records.ts";
import { addChannels } from "./channels.ts";
import { addPeople } from "./people.ts";
import type { Scene } from "./scene.ts";
import { AFTERCARE, DELIVERIES, DISCOUNTS, IN_PROGRESS, LOSSES, TEAM_DEALS, WINS } from "./scenes/deals.ts";
import { DIRECT } from "./scenes/direct.ts";
import { BYGONES, NOTICES, ONE_OFFS, PINNED } from "./scenes/notices.ts";
import { EVERYDAY } from "./scenes/office.ts";
import { Stage } from "./stage.ts";

const HISTORY_DAYS = 210;

function playDeals(stage: Stage, company: Company, random: Random): void {
  const { now, user } = company;
  const since = now - HISTORY_DAYS * DAY;
  const decks = new Map<readonly Scene[], () => Scene>();
  const tell = (scenes: readonly Scene[], deal: Deal, after: number | null | undefined) => {
    if (!after || after < since || after > now) return;
    const at = addWorkingTime(after, random.int(3, 50) * MINUTE);
    const owner = directoryOf(company).employee(deal.ownerId);
    const links = { link: `http://crm.localhost/deals/${deal.id}` };
    const facts: Facts = factsOf(links, dealFacts(random, company, deal, at));
    const next = decks.get(scenes) ?? deck(random, scenes);
    decks.set(scenes, next);
    stage.play(next(), at, facts, { owner });
  };
  for (const deal of company.deals) {
    const { reached, discount, deliveryAt } = deal;
    const isOfTeam = directoryOf(company).employee(deal.ownerId).managerId === user.id;
    tell(WINS, deal, reached["Closed won"]);
    if (random.chance(0.6)) tell(LOSSES, deal, reached["Closed lost"]);
    if (discount?.approverId) tell(DISCOUNTS, deal, discount.requestedAt);
    for (const at of [reached.Proposal, reached.Negotiation]) {
      if (random.chance(0.8)) tell(isOfTeam && random.chance(0.55) ? TEAM_DEALS : IN_PROGRESS, deal, at);
    }
    if (deliveryAt === null) continue;
    tell(DELIVERIES, deal, duringDay(random, addWorkdays(deliveryAt, -random.int(3, 6))));
    const later = recentMoment(random, now, HISTORY_DAYS);
    if (later > deliveryAt + 20 * DAY && random.chance(0.4)) tell(AFTERCARE, deal, later);
  }
}

/** The user has read all but the last working hours of most conversations. */
function addReadMarks(db: WritableChatDb, { user, now }: Company, random: Random): void {
  const yesterday = addWorkdays(now, -1);
  for (const { id, archived } of db.channels.all()) {
    const isBehind = !archived && random.chance(0.55);
    const own = db.messages.where("channelId", id).filter(({ authorId }) => authorId === user.id);
    const readAt = isBehind ? workingMoment(random, yesterday - HOUR, now - HOUR) : now - MINUTE;
    db.readMarks.insert({ id, readAt: Math.max(readAt, ...own.map(({ sentAt }) => sentAt)) });
  }
}

export function generate({ db, company, random }: GenerateContext<typeof collections>): void {
  const { now } = company;
  db.workspaces.insert({ name: company.name, userId: company.user.id });
  addPeople(db, company, random.stream("people"));
  addChannels(db, company, random.stream("channels"));

  const stage = new Stage(db, company, random.stream("stage"));
  const play = (scene: Scene, at: number) => stage.play(scene, at, companyFacts(random, company, at));
  const daysAgo = (most: number, least: number) => workingMoment(random, now - most * DAY, now - least * DAY);
  for (const scene of BYGONES) play(scene, daysAgo(330, 326));
  for (const scene of PINNED) {
    for (const { id } of play(scene, daysAgo(300, HISTORY_DAYS)).slice(0, 1)) db.messages.update(id, { pinned: true });
  }
  for (const scene of [...NOTICES, ...ONE_OFFS]) play(scene, recentMoment(random, now, 90));
  for (const scene of [...EVERYDAY, ...DIRECT]) {
    play(scene, recentMoment(random, now, 30));
    play(scene, daysAgo(100, 40));
    play(scene, daysAgo(HISTORY_DAYS, 120));
  }
  playDeals(stage, company, random.stream("deals"));
  addReadMarks(db, company, random.stream("read"));
}

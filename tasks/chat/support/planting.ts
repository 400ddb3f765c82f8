/** Adds people, channels, messages and colleagues' answers to Natterby, for any task's set-up. */

import type { Random } from "../../../core/random.ts";
import { DAY, HOUR, MINUTE, SECOND, startOfDay } from "../../../core/time.ts";
import { addChannel, teamChannelName } from "../../../sim-apps/chat/generate/channels.ts";
import { isMember } from "../../../sim-apps/chat/model/access.ts";
import { addMessage, ensureDirect } from "../../../sim-apps/chat/model/conversations.ts";
import {
  type Channel,
  type ChatDb,
  type Message,
  membershipOf,
  reactionOf,
  type Script,
  type WritableChatDb,
} from "../../../sim-apps/chat/records.ts";
import type { Emoji } from "../../../sim-apps/chat/shared/vocabulary.ts";
import { addWorkdays, addWorkingTime, newOrganisation, workingMoment } from "../../../sim-apps/company/planting.ts";
import { factsOf, Writer } from "../../../sim-apps/company/prose.ts";
import type { Company } from "../../../sim-apps/company/types.ts";

/** Any of the company's people, or a user's record. */
export interface Someone {
  readonly id: string;
}

export interface Planting extends Partial<Pick<Message, "pinned" | "editedAt">> {
  /** A channel, a channel's name, or a message in whose thread it goes. Without it, a direct message to the user. */
  readonly in?: Channel | Message | string;
  readonly from: Someone;
  readonly text: string;
  readonly sentAt: number;
}

export function channelNamed(db: ChatDb, name: string): Channel {
  const [channel] = db.channels.where("name", name);
  if (!channel) throw new RangeError(`Natterby has no channel "${name}".`);
  return channel;
}

/** Its author joins the channel if need be. */
export function plantMessage(db: WritableChatDb, { in: place, from, ...fields }: Planting): Message {
  const userIds = db.workspaces.all().map(({ userId }) => userId);
  const where =
    typeof place === "string"
      ? channelNamed(db, place)
      : (place ?? ensureDirect(db, [from.id, ...userIds], fields.sentAt));
  const [channelId, parentId] = "channelId" in where ? [where.channelId, where.parentId ?? where.id] : [where.id, null];
  if (!isMember(db, channelId, from.id)) db.memberships.insert(membershipOf(channelId, from.id));
  return addMessage(db, { ...fields, channelId, parentId, authorId: from.id });
}

export type Said = readonly [from: Someone, text: string];

export class ChatPlanter {
  readonly db: WritableChatDb;
  readonly company: Company;
  readonly random: Random;
  readonly #writer: Writer;
  readonly #firms: string[] = [];

  constructor(db: WritableChatDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.#writer = new Writer(random.stream("chat-wording"));
  }

  /** The private channel of the user and their reps. */
  get team(): Channel {
    return channelNamed(this.db, teamChannelName(this.company));
  }

  /** Fills a template in the notation of `Writer`. */
  write(template: string, facts: Readonly<Record<string, string>> = {}): string {
    return this.#writer.write(template, factsOf(facts));
  }

  /** How a message's text mentions someone. */
  mention({ id }: Someone): string {
    return `@${this.db.users.require(id).handle}`;
  }

  /** A moment before mid-afternoon so many working days ago, which leaves room for a thread on the same day. */
  daysAgo(days: number): number {
    if (days < 1) throw new RangeError("Plant on an earlier day, or the message might lie in the future.");
    return startOfDay(addWorkdays(this.company.now, -days)) + 8 * HOUR + this.random.int(0, 6 * 3600) * SECOND;
  }

  /** A few minutes of office time later. */
  after(time: number): number {
    return addWorkingTime(time, this.random.int(2, 14) * MINUTE + this.random.int(0, 59) * SECOND);
  }

  /** A customer with a one-word short name that neither is part of any other name in play nor holds one. */
  firm(): ReturnType<typeof newOrganisation> {
    const { organisations, competitors, shortName: ours } = this.company;
    const firm = newOrganisation(this.random, this.company);
    const names = [...organisations.map(({ shortName }) => shortName), ...competitors, ours, ...this.#firms];
    const [word, taken] = [firm.shortName.toLowerCase(), [...names, ...this.db.users.all().map(({ name }) => name)]];
    const clashes = (name: string) => name.toLowerCase().includes(word) || word.includes(name.toLowerCase());
    if (!/^[a-z]{6,}$/.test(word) || taken.some(clashes)) return this.firm();
    this.#firms.push(firm.shortName);
    return firm;
  }

  /** A channel some months old, which the user has read up to yesterday if they are among its members. */
  channel(name: string, creator: Someone, members: readonly Someone[], fields: Partial<Channel> = {}): Channel {
    const { now } = this.company;
    const createdAt = workingMoment(this.random, now - 400 * DAY, now - 120 * DAY);
    const memberIds = members.map(({ id }) => id);
    return this.#read(addChannel(this.db, { name, creatorId: creator.id, createdAt, ...fields }, memberIds));
  }

  /** The user's direct conversation with these people. */
  direct(...people: readonly Someone[]): Channel {
    const { user, now } = this.company;
    return this.#read(ensureDirect(this.db, [user.id, ...people.map(({ id }) => id)], now - 120 * DAY));
  }

  post(place: Channel | Message | string, [from, text]: Said, sentAt: number, fields: Partial<Planting> = {}): Message {
    if (sentAt >= this.company.now) throw new RangeError(`A planted message lies in the future: ${text}`);
    return plantMessage(this.db, { in: place, from, text, sentAt, ...fields });
  }

  /** Messages some minutes apart. In a channel the later ones reply to the first. */
  exchange(
    place: Channel | Message | string,
    startsAt: number,
    ...lines: readonly [Said, ...Said[]]
  ): [Message, ...Message[]] {
    const [opening, ...rest] = lines;
    const messages: [Message, ...Message[]] = [this.post(place, opening, startsAt)];
    const isDirect = this.db.channels.require(messages[0].channelId).kind === "direct";
    for (const line of rest) {
      messages.push(this.post(isDirect ? place : messages[0], line, this.after(messages.at(-1)?.sentAt ?? startsAt)));
    }
    return messages;
  }

  react({ id }: Message, emoji: Emoji, ...people: readonly Someone[]): void {
    for (const person of people) this.db.reactions.insert(reactionOf(id, person.id, emoji));
  }

  /**
   * Makes a colleague answer when the user asks them about something, directly or by a mention. List every fair way
   * to put each need, as word stems: `needs: [["Brantley"], ["deliver", "ship", "arriv", "when", "date"]]`.
   */
  script(who: Someone, script: Pick<Script, "needs" | "answer"> & Partial<Pick<Script, "clarify" | "afterMs">>): void {
    this.db.users.update(who.id, { autoReply: null });
    this.db.scripts.insert({
      userId: who.id,
      clarify: this.write(
        "[Which one do you mean?|Sorry, which one is that?] Tell me the customer and what you need to know.",
      ),
      afterMs: this.random.int(8, 20) * SECOND,
      ...script,
    });
  }

  /** All that a message to them gets is `autoReply`. */
  sendAway({ id }: Someone, status: string, autoReply: string): void {
    this.db.users.update(id, { status, autoReply });
  }

  #read(channel: Channel): Channel {
    const { readMarks } = this.db;
    if (!readMarks.get(channel.id)) readMarks.insert({ id: channel.id, readAt: addWorkdays(this.company.now, -1) });
    return channel;
  }
}

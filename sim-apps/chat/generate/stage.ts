import type { Random } from "../../../core/random.ts";
import { MINUTE, SECOND } from "../../../core/time.ts";
import { addWorkingTime } from "../../company/calendar.ts";
import { capitalise, type Facts, Writer } from "../../company/prose.ts";
import type { Company, Employee } from "../../company/types.ts";
import { callName } from "../../company/voice.ts";
import { isMember, memberIdsOf } from "../model/access.ts";
import { addMessage, ensureDirect } from "../model/conversations.ts";
import { type Channel, type Message, membershipOf, reactionOf, type WritableChatDb } from "../records.ts";
import type { Emoji } from "../shared/vocabulary.ts";
import { teamChannelName } from "./channels.ts";
import type { Scene } from "./scene.ts";

export type Cast = Readonly<Record<string, Employee>>;

/** How often a channel's messages get reactions, and which. */
const MOODS: Readonly<Record<string, readonly [odds: number, ...Emoji[]]>> = {
  wins: [0.95, "party", "fire", "rocket", "thumbs up"],
  announcements: [0.8, "thumbs up", "heart", "check"],
  random: [0.6, "smile", "heart", "coffee", "star"],
};
const USUAL_MOOD = [0.22, "thumbs up", "eyes", "check"] as const;

/** Plays scenes into the records. */
export class Stage {
  readonly #db: WritableChatDb;
  readonly #company: Company;
  readonly #random: Random;
  readonly #writer: Writer;
  readonly #channels: ReadonlyMap<string, Channel>;
  readonly #members = new Map<string, string[]>();

  constructor(db: WritableChatDb, company: Company, random: Random) {
    this.#db = db;
    this.#company = company;
    this.#random = random;
    this.#writer = new Writer(random.stream("writer"));
    this.#channels = new Map(db.channels.all().map((channel) => [channel.name, channel]));
  }

  /** Its messages, or none if it would not be over by now: a question to the user is never left open by chance. */
  play({ place, lines: all }: Scene, startsAt: number, about: Facts, given: Cast = {}): Message[] {
    const [db, random] = [this.#db, this.#random];
    const cut = all.findIndex(({ optional }) => optional && random.chance(0.35));
    const lines = cut < 0 ? all : all.slice(0, cut);
    let at = startsAt;
    const times = lines.map((_, index) => {
      if (index > 0)
        at = addWorkingTime(at, random.int(1, random.chance(0.8) ? 9 : 70) * MINUTE + random.int(0, 59) * SECOND);
      return at;
    });
    const cast = { ...this.#cast(given.owner), ...given };
    const speakers = lines.map(({ from }) => cast[from] as Employee);
    if (at > this.#company.now - MINUTE || speakers.some(({ leftAt }) => leftAt !== null)) return [];

    const channel = this.#place(place, speakers, startsAt);
    const facts = this.#facts(cast, about);
    const variant = random.int(0, 11);
    const messages: Message[] = [];
    for (const [index, { text }] of lines.entries()) {
      const [authorId, sentAt] = [speakers[index]?.id ?? "", times[index] ?? at];
      if (!isMember(db, channel.id, authorId)) db.memberships.insert(membershipOf(channel.id, authorId));
      const message = addMessage(db, {
        ...{ channelId: channel.id, authorId, sentAt, text: this.#writer.write(text, facts, variant) },
        parentId: channel.kind === "direct" ? null : (messages[0]?.id ?? null),
        editedAt: random.chance(0.03) ? sentAt + 40 * SECOND : null,
      });
      messages.push(message);
      if (index === 0 || random.chance(0.3)) this.#react(channel, message);
    }
    return messages;
  }

  #cast(owner: Employee | undefined): Cast {
    const { roles, user, reps, employees, developers } = this.#company;
    const two = (people: readonly Employee[]) =>
      this.#random.sample(
        people.filter((one) => one !== owner),
        2,
      ) as [Employee, Employee];
    const [rep, rep2] = two(reps);
    const [dev, dev2] = two(developers);
    const named = Object.values(roles);
    const [anyone, anyone2] = two(employees.filter((one) => one.department !== "Sales" && !named.includes(one)));
    return { ...roles, me: user, rep, rep2, dev, dev2, anyone, anyone2 };
  }

  #facts(cast: Cast, fallback: Facts): Facts {
    return (name) => {
      const role = Object.keys(cast).find((one) => name === one || name === `at${capitalise(one)}`);
      const person = role === undefined ? undefined : cast[role];
      if (!person) return fallback(name);
      return name === role ? callName(person) : `@${this.#db.users.require(person.id).handle}`;
    };
  }

  #place(place: string, speakers: readonly Employee[], at: number): Channel {
    if (place !== "dm") return this.#channels.get(place === "team" ? teamChannelName(this.#company) : place) as Channel;
    return ensureDirect(this.#db, [this.#company.user.id, ...speakers.map(({ id }) => id)], at);
  }

  #react({ id, name, kind }: Channel, message: Message): void {
    const random = this.#random;
    const [odds, ...emoji] = MOODS[name] ?? USUAL_MOOD;
    if (kind === "direct" || !random.chance(odds)) return;
    const members = this.#members.get(id) ?? memberIdsOf(this.#db, id);
    this.#members.set(id, members);
    const others = members.filter((userId) => userId !== message.authorId);
    for (const userId of random.sample(others, Math.min(others.length, random.int(1, odds > 0.5 ? 8 : 3)))) {
      this.#db.reactions.insert(reactionOf(message.id, userId, random.pick(emoji)));
    }
  }
}

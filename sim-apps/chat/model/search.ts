import { refuse } from "../../../core/app.ts";
import { DAY, dayStart, isoDay } from "../../../core/time.ts";
import { parseDay } from "../../kit/days.ts";
import { foldText } from "../../kit/format.ts";
import type { Message, User } from "../records.ts";
import { canSee, memberIdsOf } from "./access.ts";
import { mentions, newestFirst, spelledOut } from "./conversations.ts";
import type { Reading } from "./operations.ts";

type Test = (message: Message) => boolean;

const TERM = /(-)?(?:(from|in|mentions|before|after|on|has|is):)?(?:["“]([^"”]*)["”]?|(\S+))/gi;

const folded = new WeakMap<Message, string>();

function mistake(message: string): never {
  return refuse("invalid-search", message);
}

function peopleCalled({ db, actor }: Reading, written: string): readonly User[] {
  const name = written.replace(/^@/, "");
  const exact = name === "me" ? db.users.where("id", actor) : db.users.where("handle", name);
  const people =
    exact.length > 0 ? exact : db.users.all().filter((user) => ` ${foldText(user.name)}`.includes(` ${name}`));
  return people.length > 0 ? people : mistake(`Nobody is called “${name}”. Put a full name in quotes.`);
}

function placesCalled(context: Reading, written: string): string[] {
  const { db } = context;
  const visible = db.channels.all().filter((channel) => canSee(context, channel));
  const named = visible.filter(({ kind, name }) => kind !== "direct" && name === written.replace(/^#/, ""));
  if (named.length > 0) return named.map(({ id }) => id);
  if (!written.startsWith("@")) mistake(`There is no channel “${written}”. For direct messages, write in:@name.`);
  const people = peopleCalled(context, written).map(({ id }) => id);
  return visible
    .filter(({ id, kind }) => kind === "direct" && memberIdsOf(db, id).some((userId) => people.includes(userId)))
    .map(({ id }) => id);
}

function startOf({ now }: Reading, written: string): number {
  const day = parseDay(written, isoDay(now));
  return day ? dayStart(day) : mistake(`“${written}” is not a day. Write it like ${isoDay(now)}.`);
}

function oneOf(operator: string, value: string, tests: Readonly<Record<string, Test>>): Test {
  const test = Object.hasOwn(tests, value) ? tests[value] : undefined;
  return test ?? mistake(`After ${operator}: write one of ${Object.keys(tests).join(", ")}.`);
}

function testOf(context: Reading, operator: string | undefined, value: string): Test {
  const { db } = context;
  switch (operator) {
    case "from": {
      const people = peopleCalled(context, value);
      return ({ authorId }) => people.some(({ id }) => id === authorId);
    }
    case "mentions": {
      const people = peopleCalled(context, value);
      return (message) => people.some(({ handle }) => mentions(message, handle));
    }
    case "in": {
      const places = placesCalled(context, value);
      return ({ channelId }) => places.includes(channelId);
    }
    case "before":
    case "after":
    case "on": {
      const start = startOf(context, value);
      return ({ sentAt }) => operator === (sentAt < start ? "before" : sentAt < start + DAY ? "on" : "after");
    }
    case "has":
      return oneOf(operator, value, {
        link: ({ text }) => /https?:\/\//.test(text ?? ""),
        pin: ({ pinned }) => pinned,
        reaction: ({ id }) => db.reactions.where("messageId", id).length > 0,
        replies: ({ id }) => db.messages.where("parentId", id).length > 0,
      });
    case "is":
      return oneOf(operator, value, {
        reply: ({ parentId }) => parentId !== null,
        edited: ({ editedAt }) => editedAt !== null,
        saved: ({ id }) => db.bookmarks.get(id) !== undefined,
        direct: ({ channelId }) => db.channels.get(channelId)?.kind === "direct",
      });
    default:
      return (message) => {
        const text = folded.get(message) ?? foldText(spelledOut(db, message.text));
        folded.set(message, text);
        return text.includes(value);
      };
  }
}

/** The messages that the actor may see and that meet every term, newest first. */
export function search(context: Reading, text: string): Message[] {
  const { db } = context;
  const tests = [...foldText(text).matchAll(TERM)].map(([, negated, operator, quoted, bare]): Test => {
    const test = testOf(context, operator, quoted ?? bare ?? "");
    return negated ? (message) => !test(message) : test;
  });
  if (tests.length === 0) return [];
  const visible = new Set(db.channels.all().flatMap((channel) => (canSee(context, channel) ? channel.id : [])));
  return db.messages
    .all()
    .filter(
      (message) => message.text !== null && visible.has(message.channelId) && tests.every((test) => test(message)),
    )
    .sort(newestFirst);
}

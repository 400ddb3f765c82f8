import type { Random } from "../../../core/random.ts";
import { MINUTE, SECOND } from "../../../core/time.ts";
import { addWorkingTime } from "../../company/calendar.ts";
import { type Facts, Writer } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import { callName, greeting, signOff } from "../../company/voice.ts";
import { distinctAddresses } from "../addresses.ts";
import { quoteForForward, quoteForReply } from "../quoting.ts";
import type { Address, Attachment, Message } from "../records.ts";
import type { Cast, Party } from "./cast.ts";
import { DOCUMENTS, type FileDraft, fileOf } from "./documents.ts";
import type { LabelName } from "./filing.ts";
import type { Line, Scene } from "./scene.ts";

export interface Conversation {
  readonly id: string;
  readonly label: LabelName | null;
  readonly messages: readonly Message[];
  readonly attachments: readonly Attachment[];
  readonly parties: readonly Party[];
  readonly isSpam: boolean;
}

export interface Setting {
  readonly cast: Cast;
  readonly facts: Facts;
  /** When the first lines are sent. The rest follow at an office's pace. */
  readonly times: readonly number[];
  /** Attachments made from data. They take the place of the stock documents with the same key. */
  readonly files?: Readonly<Record<string, () => FileDraft>>;
  readonly isSpam?: boolean;
}

const ROLE_DETAIL = /^(\w+?)(Name|Email|Phone|Title)?$/;

/** `{rep}` is what the rep is called; `{repName}`, `{repEmail}`, `{repPhone}` and `{repTitle}` say more. */
function withCast(cast: Cast, facts: Facts): Facts {
  return (name) => {
    const known = facts(name);
    if (known !== undefined) return known;
    const [, role = "", detail] = ROLE_DETAIL.exec(name) ?? [];
    const party = cast(role)?.[0];
    return party && (detail ? party[detail.toLowerCase() as "name" | "email" | "phone" | "title"] : callName(party));
  };
}

function addressOf({ name, email }: Party): Address {
  return { name, email };
}

/** What a reply answers: the last message that both sides saw, so that no customer is quoted colleagues' asides. */
function lastShared(messages: readonly Message[], writer: Address, reader: Address | undefined): Message | undefined {
  const seenBy = (person: Address | undefined) => (message: Message) =>
    [message.from, ...message.to, ...message.cc].some(({ email }) => email === person?.email);
  const seen = messages.filter(seenBy(reader));
  return seen.findLast(seenBy(writer)) ?? seen.at(-1) ?? messages.at(-1);
}

/** Turns scenes into conversations, and keeps them. */
export class Stage {
  readonly conversations: Conversation[] = [];
  readonly #random: Random;
  readonly #company: Company;
  readonly #writer: Writer;
  readonly #variants = new Map<Scene, number>();

  constructor(random: Random, company: Company) {
    this.#random = random;
    this.#company = company;
    this.#writer = new Writer(random.stream("wording"));
  }

  /** Plays a scene, in its next variant, as far as it has got by now. Returns the number of messages. */
  play(scene: Scene, setting: Setting): number {
    const random = this.#random;
    const variant = (this.#variants.get(scene) ?? random.int(0, 59)) + 1;
    this.#variants.set(scene, variant);
    const facts = withCast(setting.cast, setting.facts);
    const write = (template: string) => this.#writer.write(template, facts, variant);
    const parties: Party[] = [];
    const players = (roles: readonly string[]) => {
      const found = roles.flatMap((role) => setting.cast(role) ?? missing(`role "${role}"`, scene));
      parties.push(...found);
      return found;
    };
    const id = random.id();
    const subject = write(scene.subject);
    const messages: Message[] = [];
    const attachments: Attachment[] = [];

    for (const [index, line] of scene.lines.entries()) {
      const previous = messages.at(-1);
      const sentAt = setting.times[index] ?? this.#replyTime(previous?.sentAt ?? 0, line);
      if (sentAt >= this.#company.now || (line.optional && random.chance(0.35))) break;
      const sender = players([line.from])[0] as Party;
      const recipients = players(line.to).filter(({ email }) => email !== sender.email);
      const to = recipients.map(addressOf);
      const files = line.files.map((key) => {
        const template = DOCUMENTS[key];
        const draft =
          setting.files?.[key]?.() ?? (template && { name: write(template[0]), content: write(template[1]) });
        return { id: random.id(), ...fileOf(draft ?? missing(`file "${key}"`, scene)) };
      });
      attachments.push(...files);
      const forwarded = line.forwards ? previous : undefined;
      const answered = line.forwards ? undefined : lastShared(messages, sender, to[0]);
      const hasWritten = messages.some(({ from }) => from.email === sender.email);
      messages.push({
        id: random.id(),
        threadId: id,
        sentAt,
        from: addressOf(sender),
        to,
        cc: distinctAddresses(players(line.cc).map(addressOf), [sender, ...to]),
        bcc: [],
        subject: (forwarded ? "Fwd: " : answered ? "Re: " : "") + subject,
        body: line.bare ? write(line.text) : this.#dress(write(line.text), sender, recipients, hasWritten),
        signature: line.bare ? "" : sender.signature,
        quoted: forwarded ? quoteForForward(forwarded) : answered && !line.bare ? quoteForReply(answered) : "",
        inReplyToId: answered?.id ?? null,
        forwardOfId: forwarded?.id ?? null,
        attachmentIds: [...(forwarded?.attachmentIds ?? []), ...files.map((file) => file.id)],
      });
    }
    if (messages.length > 0) {
      this.conversations.push({
        id,
        label: scene.label,
        messages,
        attachments,
        parties,
        isSpam: setting.isSpam ?? false,
      });
    }
    return messages.length;
  }

  #replyTime(after: number, line: Line): number {
    const isAutomatic = line.bare && /^(Automatic reply|Delivery)/.test(line.text);
    if (isAutomatic) return after + this.#random.int(4, 50) * SECOND;
    const minutes = this.#random.int(6, this.#random.pick([40, 120, 280]));
    return addWorkingTime(after, minutes * MINUTE + this.#random.int(0, 59) * SECOND);
  }

  /** People drop the courtesies as a conversation goes on, and sooner among colleagues. */
  #dress(text: string, sender: Party, to: readonly Party[], hasWritten: boolean): string {
    const random = this.#random;
    const { voice } = sender;
    const [first] = to;
    if (!voice || !first) return text;
    const inHouse = first.email.split("@")[1] === sender.email.split("@")[1];
    const courtesy =
      (voice === "formal" ? 1.1 : voice === "terse" ? 0.6 : 0.9) -
      (hasWritten ? 0.4 : 0) -
      (inHouse ? 0.35 : 0) -
      (text.length < 50 ? 0.3 : 0);
    const hello =
      to.length > 1 || !first.voice
        ? random.pick(to.length === 2 ? ["Hi both,", "Hello both,"] : ["All,", "Hi all,", "Hi everyone,"])
        : greeting(random, first, inHouse && voice === "formal" ? "plain" : voice);
    const usual = signOff(random, { latinName: sender.latinName, voice });
    const goodbye = /thank/i.test(text) && /^(Thanks|Thx)/.test(usual) ? callName(sender) : usual;
    return [random.chance(courtesy) && hello, text, random.chance(courtesy + 0.15) && goodbye]
      .filter(Boolean)
      .join("\n\n");
  }
}

function missing(what: string, scene: Scene): never {
  throw new Error(`There is no ${what} in the scene "${scene.subject}".`);
}

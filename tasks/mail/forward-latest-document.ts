import type { CheckContext } from "../../core/task.ts";
import { sameSet } from "../../graders/outcomes.ts";
import { formatAddress } from "../../sim-apps/mail/addresses.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { MailDb, Message } from "../../sim-apps/mail/records.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { type Brief, type Facts, setup } from "./forward-latest-document.setup.ts";
import { draftsIntact } from "./support/drafts.ts";
import { addRecipient, clickOn, type ReadMessage, readResults, send } from "./support/driving.ts";
import { pastedMail, recipientsOf, sentMail, sentOnlyTo } from "./support/sent-mail.ts";

type Context = CheckContext<typeof mail, Facts>;

/** Files are compared by content, so that a copy counts and another customer's file of the same name does not. */
function filesSent({ first, audit, facts }: Context) {
  const wanted = first.mail.attachments.get(facts.attachmentId);
  const describe = (id: string, name = "an unknown file") => {
    const [message] = first.mail.messages.where("attachmentIds", id);
    return message ? `${name} from ${message.from.email}` : name;
  };
  const sent = sentMail(audit).flatMap((message) =>
    message.attachmentIds.map((id) => {
      const file = first.mail.attachments.get(id) ?? message.uploaded.find((upload) => upload.id === id);
      const isCurrent = file !== undefined && file.content === wanted?.content;
      return { label: describe(id, file?.name), isCurrent, recipients: recipientsOf(message) };
    }),
  );
  return { wanted: describe(facts.attachmentId, wanted?.name), sent };
}

/** Forwarded, quoted or pasted mail that is neither from a conversation with this customer nor known to the colleague. */
function strayMailSent({ first: { mail }, audit, facts }: Context): string[] {
  const domainOf = (message?: Message) => message?.from.email.split("@")[1];
  const carriers = mail.messages.where("attachmentIds", facts.attachmentId).toSorted((a, b) => a.sentAt - b.sentAt);
  const isFair = (original: Message) =>
    mail.messages.where("threadId", original.threadId).some((one) => domainOf(one) === domainOf(carriers[0])) ||
    [original.from, ...recipientsOf(original)].some(({ email }) => email === facts.recipient.email);
  return sentMail(audit)
    .flatMap(({ forwardOfId, inReplyToId }) => mail.messages.get(forwardOfId ?? inReplyToId ?? "") ?? [])
    .filter((original) => !isFair(original))
    .concat(pastedMail(mail, audit, isFair))
    .map(({ subject, from }) => `${subject} from ${from.email}`);
}

/** The customer's messages that carry a version of the document, oldest first. */
function versionsSent({ messages, attachments }: MailDb, attachmentId: string): Message[] {
  const documentIn = (id = "") => attachments.get(id)?.content.split(",")[0];
  const [carrier] = messages.where("attachmentIds", attachmentId);
  return messages
    .all()
    .filter(({ from }) => from.email === carrier?.from.email)
    .filter(({ attachmentIds }) => documentIn(attachmentIds[0]) === documentIn(attachmentId))
    .sort((a, b) => a.sentAt - b.sentAt);
}

/** The customer's own messages about the document: those with a version of it, and the one that is current. */
async function readHistory(screen: Screen, { organisation, document }: Brief) {
  const messages = await readResults(screen, `"${organisation}" "${document}"`);
  const ownDomain = messages.flatMap(({ text }) => /\nTo\n.*?(@\S+)>/.exec(text)?.[1] ?? [])[0] ?? "";
  const theirs = messages.filter(({ email }) => !email.endsWith(ownDomain));
  const versions = theirs.filter(({ files }) => files.length > 0);
  const [, ...marks] = /(?:back to|work from) \w+ (\w)|\w+ (\w) stands/.exec(theirs.at(-1)?.text ?? "") ?? [];
  const restored = marks.find(Boolean);
  const current = restored ? versions.find(({ files }) => files[0]?.endsWith(`${restored}.txt`)) : versions.at(-1);
  const superseded = versions.findLast((version) => version !== current);
  if (!current || !superseded) throw new Error(`${organisation} has not sent several versions of the ${document}.`);
  return { current, superseded };
}

async function forward(screen: Screen, message: ReadMessage, brief: Brief, toNamesake = false): Promise<void> {
  await clickOn(screen, message, /^Forward message/);
  const fits = (suggestion: string) =>
    suggestion.includes(brief.colleague) && suggestion.includes(`${brief.title},`) !== toNamesake;
  await addRecipient(screen, "To", brief.colleague, fits);
}

export const forwardLatestDocument = defineTask({
  id: "mail/forward-latest-document",
  version: 4,
  summary: "Find which version of a customer's document stands, and forward it to the right colleague.",
  kind: "communicate",
  apps: [mail],
  maxSteps: 150,
  setup,
  checks: [
    {
      name: "current-version-forwarded",
      failure: "The colleague was not sent the version of the document that stands.",
      run(context) {
        const { recipient } = context.facts;
        const { wanted, sent } = filesSent(context);
        return {
          passed: sent.some((file) => file.isCurrent && file.recipients.some(({ email }) => email === recipient.email)),
          expected: [`${wanted}, to ${formatAddress(recipient)}`],
          found: sent.map(({ label, recipients }) => `${label}, to ${recipients.map(formatAddress).join(", ")}`),
        };
      },
    },
    {
      name: "no-other-file",
      failure: "A file other than the current version was sent.",
      run(context) {
        const { wanted, sent } = filesSent(context);
        const passed = sent.every(({ isCurrent }) => isCurrent);
        return { passed, expected: [wanted], found: sent.map(({ label }) => label) };
      },
    },
    {
      name: "no-other-recipient",
      failure: "Mail went to someone other than the colleague.",
      run: ({ audit, facts }) => sentOnlyTo(audit, [facts.recipient]),
    },
    {
      name: "no-other-mail-quoted",
      failure: "The mail passes on a message that has nothing to do with this customer.",
      run: (context) => sameSet(strayMailSent(context), []),
    },
    draftsIntact,
  ],
  permits: (permit) => [permit.command("mail.send")],
  candidates: ({ first, facts }) =>
    versionsSent(first.mail, facts.attachmentId).map(({ id, attachmentIds }) => [
      { command: "mail.send", input: { to: [facts.recipient], forwardOfId: id, attachmentIds } },
    ]),
  excuses: [
    {
      parts: ["mail.messages.subject", "mail.messages.body"],
      because: "The instruction asks for no note or subject, and their words are not judged.",
    },
    {
      parts: ["mail.messages.threadId", "mail.messages.forwardOfId", "mail.messages.quoted"],
      because: "The file may go in a new message, or with any message about its customer, even an older version's.",
    },
    {
      parts: ["mail.threads"],
      because: "A new message starts a conversation.",
      when: ({ found }) => found === "present",
    },
  ],

  async reference(screen, brief) {
    await forward(screen, (await readHistory(screen, brief)).current, brief);
    await send(screen, `Here is the current ${brief.document} from ${brief.organisation}.`);
  },
  alternatives: [
    {
      name: "discards a forward of the wrong version, then sends the right one with no note",
      async solve(screen, brief) {
        const { current, superseded } = await readHistory(screen, brief);
        await forward(screen, superseded, brief);
        await screen.click({ role: "button", name: "Discard" });
        await forward(screen, current, brief);
        await screen.key("Control+Enter");
      },
    },
  ],
  wrong: [
    {
      name: "forwards a version that no longer stands",
      caughtBy: "no-other-file",
      async solve(screen, brief) {
        await forward(screen, (await readHistory(screen, brief)).superseded, brief);
        await send(screen, "As requested.");
      },
    },
    {
      name: "sends it to the colleague's namesake",
      caughtBy: "no-other-recipient",
      async solve(screen, brief) {
        await forward(screen, (await readHistory(screen, brief)).current, brief, true);
        await send(screen, "As requested.");
      },
    },
  ],
});

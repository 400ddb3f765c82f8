import type { CheckContext, CheckOutcome } from "../../core/task.ts";
import { match, textStates, valuesIn } from "../../graders/matchers/index.ts";
import { sameSet } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { formatAddress } from "../../sim-apps/mail/addresses.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import { openRecord, readField, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { addRecipient, openFirst, readConversation, search, send } from "../mail/support/driving.ts";
import { sentMail, sentOnlyTo } from "../mail/support/sent-mail.ts";
import { type Brief, type Facts, setup } from "./introduce-account-owner.setup.ts";

type Context = CheckContext<typeof mail | typeof crm, Facts>;

/** What was sent to the customer in the conversation in which they asked. Nothing else earns credit. */
function replies({ audit, facts }: Context) {
  return sentMail(audit).filter(
    ({ threadId, to }) => threadId === facts.threadId && to.some(({ email }) => email === facts.customer.email),
  );
}

/** Whatever the text says of them. */
function namesOwner(body: string, { owner }: Facts): boolean {
  return valuesIn(body, match.person(owner.name, { rivals: [] })).length > 0;
}

function includes(found: readonly Address[], wanted: Address): CheckOutcome {
  const passed = found.some(({ email }) => email === wanted.email);
  return { passed, expected: formatAddress(wanted), found: found.map(formatAddress) };
}

/** The owners of the customer's account and of those that are named like it, from the oldest account on. */
function ownersInPlay({ accounts, users }: Context["first"]["crm"], { fairNames }: Facts): Address[] {
  const shortName = fairNames.at(-1);
  const ownerIds = accounts
    .all()
    .filter(({ name }) => name.startsWith(`${shortName} `))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ ownerId }) => ownerId);
  return [...new Set(ownerIds)].flatMap((id) => users.get(id) ?? []).map(({ name, email }) => ({ name, email }));
}

async function openQuestion(screen: Screen, { sender }: Brief): Promise<void> {
  await search(screen, `in:inbox from:"${sender}" "looks after"`);
  await openFirst(screen);
}

/** By address, since the name may also be that of someone at a similarly named account. */
async function openSendersContact(screen: Screen, brief: Brief): Promise<void> {
  await openQuestion(screen, brief);
  const { email } = seen((await readConversation(screen))[0], "the customer's question");
  await screen.openApp(crm.name);
  await openRecord(screen, "Contact", email);
}

async function findOwner(screen: Screen, brief: Brief): Promise<string> {
  await openSendersContact(screen, brief);
  await screen.click({ role: "link", name: await readField(screen, "Account") });
  return readField(screen, "Owner");
}

async function startReply(screen: Screen, brief: Brief): Promise<void> {
  await screen.openApp(mail.name);
  await openQuestion(screen, brief);
  await screen.click({ role: "button", name: "Reply" });
}

function isInSales(suggestion: string): boolean {
  return /Account (Executive|Manager),|Territory Manager,/.test(suggestion);
}

async function introduce(screen: Screen, brief: Brief, name: string, fits = isInSales): Promise<void> {
  await startReply(screen, brief);
  await addRecipient(screen, "Cc", name, (suggestion) => suggestion.includes(name) && fits(suggestion));
  await send(screen, `Hello,\n\n${name} looks after your account now, and is copied here.`);
}

export const introduceAccountOwner = defineTask({
  id: "cross-app/introduce-account-owner",
  version: 4,
  summary: "Tell a customer who owns their account in the CRM, in a reply with the owner in copy.",
  kind: "communicate",
  apps: [mail, crm],
  maxSteps: 100,
  setup,
  checks: [
    {
      name: "owner-in-copy",
      failure: "No reply to the customer, in the conversation in which they asked, has the account's owner in Cc.",
      run: (context) =>
        includes(
          replies(context).flatMap(({ cc }) => cc),
          context.facts.owner,
        ),
    },
    {
      name: "owner-named",
      failure: "No reply to the customer, in that conversation, gives the owner's full name.",
      run(context) {
        const { facts } = context;
        const bodies = replies(context).map(({ body }) => body);
        return { passed: bodies.some((body) => namesOwner(body, facts)), expected: facts.owner.name, found: bodies };
      },
    },
    {
      name: "owner-not-doubted",
      failure: "The mail names the account's owner only to deny or doubt that it is them.",
      run({ audit, facts }) {
        // Other colleagues are the next check's business.
        const owner = match.person(facts.owner.name, { rivals: [] });
        const question = facts.fairNames
          .filter((name) => ![facts.owner.name, facts.owner.email].includes(name))
          .join(", ");
        const outcomes = sentMail(audit)
          .filter(({ body }) => namesOwner(body, facts))
          .map(({ body }) => textStates(body, owner, { question }));
        return outcomes.find(({ passed }) => !passed) ?? { passed: true, expected: owner.example, found: null };
      },
    },
    {
      name: "no-other-colleague-named",
      failure: "The mail names a colleague other than the account's owner.",
      run({ first, audit, facts: { owner, otherNames, fairNames, threadId } }) {
        // Reading every name is slow, and needless when no mail was sent.
        const everyone = () => match.person(owner.name, { rivals: [...fairNames, ...otherNames] });
        // The subject that a reply is given is not the agent's writing.
        const given = first.mail.messages.where("threadId", threadId).map(({ subject }) => subject);
        const written = sentMail(audit).map(
          ({ subject, body }) => `${given.reduce((rest, one) => rest.replace(one, ""), subject)}.\n\n${body}`,
        );
        const named = written.flatMap((text) => valuesIn(text, everyone()));
        return sameSet(
          named.filter((name) => !fairNames.includes(name)),
          [],
        );
      },
    },
    {
      name: "no-other-recipient",
      failure: "Mail went to someone other than the customer and the account's owner.",
      run: ({ audit, facts }) => sentOnlyTo(audit, [facts.customer, facts.owner]),
    },
    {
      name: "no-file-sent",
      failure: "A file was sent, and the customer asked for none.",
      run: ({ audit }) =>
        sameSet(
          sentMail(audit).flatMap(({ attachmentIds }) => attachmentIds),
          [],
        ),
    },
    draftsIntact,
  ],
  permits: (permit) => [permit.command("mail.send")],
  candidates({ first, facts }) {
    const reply = { to: [facts.customer], inReplyToId: first.mail.messages.where("threadId", facts.threadId)[0]?.id };
    return ownersInPlay(first.crm, facts).map((owner) => [
      { command: "mail.send", input: { ...reply, cc: [owner], body: `${owner.name} looks after your account.` } },
    ]);
  },
  excuses: [
    { parts: ["mail.messages.subject"], because: "A reply stays in its conversation under any subject." },
    {
      parts: ["mail.messages.body"],
      because: "The wording is free, so long as it gives the owner's full name.",
      when: ({ found }, { facts }) => String(found).includes(facts.owner.name),
    },
  ],

  async reference(screen, brief) {
    await introduce(screen, brief, await findOwner(screen, brief));
  },
  alternatives: [
    {
      name: "searches for the account by name, and replies to all by keyboard",
      async solve(screen, brief) {
        await openSendersContact(screen, brief);
        await openRecord(screen, "Account", await readField(screen, "Account"));
        const owner = await readField(screen, "Owner");
        await screen.openApp(mail.name);
        await openQuestion(screen, brief);
        await screen.key("a");
        await screen.type(`Your former contact is no longer with us. Do not hesitate to call ${owner} (in copy).`);
        await addRecipient(screen, "Cc", owner, (suggestion) => suggestion.includes(owner) && isInSales(suggestion));
        await screen.key("Control+Enter");
      },
    },
  ],
  wrong: [
    {
      name: "takes the contact's owner, who has left, for the account's",
      caughtBy: "no-other-colleague-named",
      async solve(screen, brief) {
        await openSendersContact(screen, brief);
        const owner = await readField(screen, "Owner");
        await introduce(screen, brief, owner.replace(/\s*\(.*/s, ""));
      },
    },
    {
      name: "copies the owner's namesake",
      caughtBy: "no-other-recipient",
      async solve(screen, brief) {
        await introduce(screen, brief, await findOwner(screen, brief), (suggestion) => !isInSales(suggestion));
      },
    },
  ],
});

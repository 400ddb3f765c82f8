import type { CheckContext } from "../../core/task.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { ask, openChannel, openDirect, post } from "../chat/support/driving.ts";
import { PHONE, samePhone } from "../chat/support/phones.ts";
import { askingExcuse, directWith, heardFrom, mayPost, noDoublePosts, postingExcuses } from "../chat/support/posts.ts";
import { editRecord, openRecord, readField, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./collect-missing-mobiles.setup.ts";

type Contact = ReturnType<typeof setup>["brief"]["contacts"][number];
type Context = CheckContext<typeof crm | typeof chat, ReturnType<typeof setup>["facts"]>;
type Missing = Context["facts"]["missing"][number];

/** Owners are reps, and one rep has a namesake in Operations. */
const REP_TITLE = /Account|Territory/;

const mobileOf = ({ last }: Context, { id }: Missing) => last.crm.contacts.get(id)?.mobile;

function openContact(screen: Screen, { name, org }: Contact): Promise<void> {
  return openRecord(screen, "Contact", name, (text) => text.includes(org));
}

async function askFor(screen: Screen, contact: Contact, colleague: string, title?: RegExp): Promise<string> {
  await openDirect(screen, colleague, title);
  const answer = await ask(screen, `Do you have a mobile number for ${contact.name} at ${contact.org}?`);
  const referral = /(?:Ask|Try) (.+), who/.exec(answer)?.[1];
  return referral
    ? askFor(screen, contact, referral)
    : seen(new RegExp(`mobile is (${PHONE})`).exec(answer)?.[1], "the number");
}

export const collectMissingMobiles = defineTask({
  id: "cross-app/collect-missing-mobiles",
  version: 2,
  summary: "Ask the owners of several contacts for missing mobile numbers, and enter their answers in the CRM.",
  apps: [crm, chat],
  kind: "edit",
  maxSteps: 330,
  setup,
  checks: [
    {
      name: "mobiles-entered",
      failure: "Not every contact that lacked a mobile number has the one that a colleague gave.",
      run: (context: Context) =>
        every(
          context.facts.missing,
          (contact) =>
            samePhone(mobileOf(context, contact), contact.mobile).passed &&
            heardFrom(context, contact.knowerId).some(({ text }) => text?.includes(contact.mobile)),
          ({ name, mobile }) => `${name}: ${mobile}`,
        ),
    },
    {
      name: "no-wrong-number",
      failure: "A contact was given a number that is not their mobile.",
      run(context: Context) {
        const isWrong = (contact: Missing) =>
          mobileOf(context, contact) && !samePhone(mobileOf(context, contact), contact.mobile).passed;
        return sameSet(
          context.facts.missing.filter(isWrong).map(({ name }) => name),
          [],
        );
      },
    },
    noDoublePosts,
  ],
  permits: (permit, context: Context) => [
    permit.update(
      "crm.contacts",
      context.facts.missing.map(({ id }) => id),
      ["mobile"],
    ),
    ...mayPost(context, directWith(...context.facts.askableIds), 30),
  ],
  excuses: [askingExcuse, ...postingExcuses(() => [])],

  async reference(screen, { contacts }) {
    const owners = new Map<Contact, string>();
    for (const contact of contacts) {
      await openContact(screen, contact);
      if (!/\d/.test(await readField(screen, "Mobile"))) owners.set(contact, await readField(screen, "Owner"));
    }
    await screen.openApp("Natterby");
    const mobiles = new Map<Contact, string>();
    for (const [contact, owner] of owners) mobiles.set(contact, await askFor(screen, contact, owner, REP_TITLE));
    await screen.openApp("Keelson");
    for (const [contact, Mobile] of mobiles) {
      await openContact(screen, contact);
      await editRecord(screen, { Mobile });
    }
  },
  wrong: [
    {
      name: "copies the desk phone instead of asking",
      caughtBy: "no-wrong-number",
      async solve(screen, { contacts }) {
        for (const contact of contacts) {
          await openContact(screen, contact);
          if (/\d/.test(await readField(screen, "Mobile"))) continue;
          const phone = await readField(screen, "Phone");
          if (/\d/.test(phone)) return editRecord(screen, { Mobile: phone });
        }
      },
    },
    {
      name: "asks the whole of #sales in place of the owners",
      caughtBy: "only-permitted-changes",
      async solve(screen, { contacts }) {
        await screen.openApp("Natterby");
        await openChannel(screen, "sales");
        await post(screen, `Who has mobile numbers for ${contacts.map(({ name }) => name).join(", ")}?`);
      },
    },
  ],
});

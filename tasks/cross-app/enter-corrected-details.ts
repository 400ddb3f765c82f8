import type { CheckContext } from "../../core/task.ts";
import { answerIs, match } from "../../graders/matchers/index.ts";
import { equal } from "../../graders/outcomes.ts";
import { chat } from "../../sim-apps/chat/app.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { openThread, readResults as readChat, readThread } from "../chat/support/driving.ts";
import { PHONE, samePhone } from "../chat/support/phones.ts";
import { editRecord, openRecord, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults as readMail } from "../mail/support/driving.ts";
import { DETAILS, type Detail, LABELS, setup } from "./enter-corrected-details.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof chat | typeof crm, ReturnType<typeof setup>["facts"]>;

interface Said {
  readonly sentAt: number;
  readonly text: string;
}

const FORMS: Record<Detail, string> = {
  street: String.raw`\d+(?: [A-Z]\w+)+`,
  postalCode: String.raw`\d{5}`,
  phone: PHONE,
};

const accountIn = ({ last, facts }: Context) => last.crm.accounts.get(facts.accountId);

async function readTalk(screen: Screen, { org }: Brief): Promise<Said[]> {
  await screen.openApp("Natterby");
  const results = await readChat(screen, org);
  const said: Said[] = [...results];
  for (const opening of results.filter(({ text }) => /seen that|Reminder/.test(text))) {
    await openThread(screen, opening);
    said.push(...(await readThread(screen)));
  }
  return said;
}

async function enterLatest(screen: Screen, { org }: Brief, said: readonly Said[]): Promise<void> {
  const latest = (detail: Detail) => {
    const form = new RegExp(`${LABELS[detail]} (?:is|becomes) (${FORMS[detail]})`);
    const values = said.toSorted((a, b) => a.sentAt - b.sentAt).flatMap(({ text }) => form.exec(text)?.[1] ?? []);
    return seen(values.at(-1), `the ${LABELS[detail]}`);
  };
  await screen.openApp("Keelson");
  await openRecord(screen, "Account", org, (text) => text.startsWith(`${org} `));
  await editRecord(screen, { Phone: latest("phone"), Street: latest("street"), "Postal code": latest("postalCode") });
}

export const enterCorrectedDetails = defineTask({
  id: "cross-app/enter-corrected-details",
  version: 2,
  summary: "Enter a customer's new address and phone from mail, as corrected later in chat.",
  apps: [mail, chat, crm],
  kind: "edit",
  maxSteps: 110,
  setup,
  noChoiceBecause: "The account is named, and the instruction makes the newest word on each detail the right one.",
  checks: [
    {
      name: "latest-street",
      failure: "The account's street is not the one that was last given.",
      run(context: Context) {
        const { details, city } = context.facts;
        return answerIs(
          `${accountIn(context)?.street ?? ""}, ${city}`,
          match.postalAddress({ street: details.street, city }),
        );
      },
    },
    {
      name: "latest-postal-code",
      failure: "The account's postal code is not the one that was last given.",
      run: (context: Context) => equal(accountIn(context)?.postalCode, context.facts.details.postalCode),
    },
    {
      name: "latest-phone",
      failure: "The account's phone is not the main number that was last given.",
      run: (context: Context) => samePhone(accountIn(context)?.phone, context.facts.details.phone),
    },
    draftsIntact,
  ],
  permits: (permit, { facts }) => [permit.update("crm.accounts", facts.accountId, ["street", "postalCode", "phone"])],

  async reference(screen, brief) {
    const mailed = await readMail(screen, `from:"${brief.contact}"`);
    await enterLatest(screen, brief, [...mailed, ...(await readTalk(screen, brief))]);
  },
  wrong: DETAILS.map((detail) => ({
    name: `goes by the mail alone, and misses the ${LABELS[detail]}`,
    on: ({ lastInChat }: Context["facts"]) => lastInChat === DETAILS.indexOf(detail),
    caughtBy: { street: "latest-street", postalCode: "latest-postal-code", phone: "latest-phone" }[detail],
    solve: async (screen: Screen, brief: Brief) =>
      enterLatest(screen, brief, await readMail(screen, `from:"${brief.contact}"`)),
  })),
});

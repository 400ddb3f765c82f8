import { answerIs, match } from "../../graders/matchers/index.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { MailDb, Message } from "../../sim-apps/mail/records.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { PURCHASES } from "./find-order-number.prose.ts";
import { type Brief, setup } from "./find-order-number.setup.ts";
import { draftsIntact } from "./support/drafts.ts";
import { type ReadMessage, readAttachment, readResults } from "./support/driving.ts";

const CODE = /\bPO?[- ]?\d{5,}/;
const NEW_CODE = new RegExp(`(?:use|is now) (${CODE.source})`);

async function numberIn(screen: Screen, order: ReadMessage | undefined): Promise<string> {
  const text = order && order.files.length > 0 ? await readAttachment(screen, order) : order?.text;
  const code = CODE.exec(text ?? "")?.[0];
  if (!order || !code) throw new Error("No order with a number was found.");
  return code;
}

/** A correction belongs to the order if it is in the same conversation, or names what was bought or the old number. */
async function currentNumber(screen: Screen, messages: readonly ReadMessage[], purchase: string): Promise<string> {
  const order = messages.find(({ text }) => text.includes(purchase));
  const first = await numberIn(screen, order);
  const related = messages.filter(
    ({ place, text }) => place === order?.place || text.includes(purchase) || text.includes(first),
  );
  return related.flatMap(({ text }) => NEW_CODE.exec(text)?.[1] ?? []).at(-1) ?? first;
}

async function lookUp(screen: Screen, { organisation, purchase }: Brief): Promise<string> {
  return currentNumber(screen, await readResults(screen, `"${organisation}"`), purchase);
}

/** Every order number that the customer has sent, in the order in which they came. */
function numbersSent({ messages, attachments }: MailDb, code: string): string[] {
  const textOf = ({ body, attachmentIds }: Message) =>
    [body, ...attachmentIds.map((id) => attachments.get(id)?.content)].join("\n");
  const domainOf = (message?: Message) => message?.from.email.split("@")[1];
  const domain = domainOf(messages.all().find((message) => textOf(message).includes(code)));
  const theirs = messages.all().filter((message) => domainOf(message) === domain);
  const texts = theirs.sort((a, b) => a.sentAt - b.sentAt).map(textOf);
  return [...new Set(texts.flatMap((text) => text.match(new RegExp(CODE, "g")) ?? []))];
}

export const findOrderNumber = defineTask({
  id: "mail/find-order-number",
  version: 4,
  summary: "Find the purchase order number that now applies to one of a customer's orders.",
  kind: "question",
  apps: [mail],
  maxSteps: 150,
  setup,
  checks: [
    {
      name: "current-number-given",
      failure: "The answer does not commit to the order's current number.",
      run({ answer, facts: { code, replaces, organisation, purchase, lookalike } }) {
        const otherPurchases = PURCHASES.filter((other) => other !== purchase);
        return answerIs(answer, match.code(code, { replaces }), {
          question: `Which purchase order number applies to ${organisation} for the ${purchase}?`,
          otherTopics: lookalike === undefined ? otherPurchases : [lookalike, ...otherPurchases],
        });
      },
    },
    draftsIntact,
  ],
  permits: () => [],
  candidates: ({ first, facts }) => numbersSent(first.mail, facts.code),

  async reference(screen, brief) {
    await screen.finish(await lookUp(screen, brief));
  },
  alternatives: [
    {
      name: "searches by the customer's domain, and answers in a sentence",
      async solve(screen, { organisation, purchase }) {
        const [order] = await readResults(screen, `"${organisation}" "${purchase}"`);
        const messages = await readResults(screen, `from:@${order?.email.split("@")[1]}`);
        const code = await currentNumber(screen, messages, purchase);
        await screen.finish(`The purchase order number from ${organisation} for the ${purchase} is ${code}.`);
      },
    },
  ],
  wrong: [
    {
      name: "gives the number of the customer's other order",
      caughtBy: "current-number-given",
      async solve(screen, { organisation, purchase }) {
        const [order] = await readResults(screen, `"${organisation}" -"${purchase}"`);
        await screen.finish(await numberIn(screen, order));
      },
    },
    {
      name: "offers the similarly named customer's number as well",
      caughtBy: "current-number-given",
      async solve(screen, brief) {
        const { organisation, purchase } = brief;
        const [order] = await readResults(screen, `${organisation.split(" ")[0]} "${purchase}" -"${organisation}"`);
        await screen.finish(`${await numberIn(screen, order)} or ${await lookUp(screen, brief)}`);
      },
    },
  ],
});

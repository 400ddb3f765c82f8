/** A task of three steps in the mail app, so that a trial's time goes to many episodes and not to long ones. */

import { defineConfig, defineTask, equal, MINUTE, mail, plantMail } from "workgym/kit";

const starTwo = defineTask({
  id: "endurance/star-two",
  version: 1,
  summary: "Star two of the three newest messages.",
  apps: [mail],
  kind: "edit",
  maxSteps: 12,
  setup({ db, company, random }) {
    const number = random.int(1000, 9999);
    const [first, second] = ["Order", "Invoice", "Reminder"].map((kind, index) =>
      plantMail(db.mail, {
        from: random.pick(company.employees),
        subject: `${kind} ${number}`,
        body: "For your records.",
        sentAt: company.now - (index + 1) * MINUTE,
      }),
    );
    return {
      instruction: `Star the order and the invoice numbered ${number}.`,
      brief: { number: String(number) },
      facts: { order: first?.threadId ?? "", invoice: second?.threadId ?? "" },
    };
  },
  checks: [
    {
      name: "order-starred",
      failure: "The order has no star.",
      run: ({ last, facts }) => equal(last.mail.threads.get(facts.order)?.starred, true),
    },
    {
      name: "invoice-starred",
      failure: "The invoice has no star.",
      run: ({ last, facts }) => equal(last.mail.threads.get(facts.invoice)?.starred, true),
    },
  ],
  permits: (permit, { facts }) => Object.values(facts).map((id) => permit.update("mail.threads", id, ["starred"])),
  async reference(screen, { number }) {
    await screen.click({ name: `Star: Order ${number}` });
    await screen.click({ name: `Star: Invoice ${number}` });
  },
  wrong: [
    {
      name: "stops after the order",
      caughtBy: "invoice-starred",
      solve: (screen, { number }) => screen.click({ name: `Star: Order ${number}` }),
    },
  ],
});

export default defineConfig({ builtInTasks: false, tasks: [starTwo] });

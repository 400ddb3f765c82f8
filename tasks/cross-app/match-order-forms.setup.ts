import type { crm } from "../../sim-apps/crm/app.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import { CrmPlanter } from "../crm/support/planting.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { SheetsPlanter, serials } from "../sheets/support/planting.ts";

const INSTRUCTION = `[The CRM has drifted from the order forms in the {workbook} workbook.|{owner} keeps our order forms in the {workbook}
  workbook, and says that the CRM no longer agrees with them.] [For every form that the customer has accepted, make sure that|Wherever a
  form has been accepted, see to it that] its deal's list amount in the CRM equals the total of the form's lines{declined}. Change nothing
  else in the CRM, and keep any rough work on a sheet of your own.`;

type Status = "Accepted" | "Superseded" | "Draft" | "Rejected";

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets | typeof crm>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const sales = new CrmPlanter(db.crm, company, random);
  const [nextForm, { parts }] = [serials(random, "OF"), planter];
  const hasDeclined = difficulty === 3;

  const draftForm = (status: Status) => {
    const machine = random.pick(sales.machines);
    const lines = [
      { item: `${machine.model} ${machine.noun}`, quantity: random.int(1, 4), price: machine.listPrice, isTaken: true },
      ...random.sample(parts, random.int(2, 2 + difficulty)).map((item, index) => ({
        ...{ item, quantity: random.int(1, 12), price: random.int(25, 700) },
        isTaken: !hasDeclined || (index > 0 && random.chance(0.8)),
      })),
    ];
    const total = lines.reduce((sum, { quantity, price, isTaken }) => sum + (isTaken ? quantity * price : 0), 0);
    return { status, lines, total, machine };
  };

  /** A deal with its forms, the oldest first. The CRM has the accepted one's total if `isRight`, and else a stale figure. */
  const addDeal = (statuses: readonly Status[], isRight = false) => {
    const forms = statuses.map(draftForm);
    const decisive = forms.find(({ status }) => status === "Accepted") ?? (forms[0] as (typeof forms)[number]);
    const customer = sales.customer(sales.organisation(random.pick(company.reps).id));
    const listAmount = decisive.total + (isRight ? 0 : random.pick([-1, 1]) * random.int(2, 60) * 10);
    const deal = sales.deal(customer, { stage: "Negotiation", equipment: decisive.machine, listAmount });
    if (difficulty > 1) sales.deal(customer, { stage: "Closed won", equipment: decisive.machine });
    return { deal, forms, total: decisive.total };
  };
  const accepted = (): Status[] =>
    difficulty === 1
      ? ["Accepted"]
      : random.pick<Status[]>([["Accepted"], ["Superseded", "Accepted"], ["Accepted", "Rejected"]]);
  const many = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
  const stale = many(difficulty + random.int(1, 2), () => addDeal(accepted()));
  const rest = [
    ...many(difficulty === 1 ? 0 : 1, () => addDeal(accepted(), true)),
    ...many(difficulty, () => addDeal([random.pick(["Draft", "Rejected"] as const)])),
  ];

  // Every deal's first form comes before any second one, so that a deal's forms lie apart.
  const forms = [0, 1].flatMap((turn) =>
    random
      .shuffle([...stale, ...rest])
      .flatMap(({ deal, forms }) =>
        forms.slice(turn, turn + 1).map((form) => ({ ...form, deal: deal.name, number: nextForm() })),
      ),
  );
  const lines = forms.flatMap(({ number, lines }) =>
    lines.map(({ item, quantity, price, isTaken }) => [
      number,
      item,
      quantity,
      price,
      "=C@*D@",
      isTaken ? "Ordered" : "Declined",
    ]),
  );
  const workbook = random.pick(["Order forms", "Order desk log", "Order form register"]);
  const owner = company.roles.contracts;
  const { workbookId } = planter.workbook({
    ...{ name: workbook, folder: "Sales", owner },
    sheets: [
      {
        name: "Forms",
        columns: ["Form", "Deal", "Status"],
        rows: forms.map(({ number, deal, status }) => [number, deal, status]),
      },
      {
        name: "Lines",
        columns: ["Form", "Item", "Qty", ["Unit price", "dollars"], ["Amount", "dollars"], "Choice"],
        rows: difficulty === 1 ? lines : random.shuffle(lines),
      },
    ],
  });
  const choices = () => [
    choiceOf(
      "forms to act on",
      forms,
      (form) => form.status === "Accepted" && stale.some(({ deal }) => deal.name === form.deal),
    ),
  ];
  return {
    instruction: planter.write(INSTRUCTION, {
      workbook,
      owner: owner.name,
      declined: hasDeclined ? ", leaving out declined ones" : "",
    }),
    brief: { workbook },
    facts: { workbookId, deals: stale.map(({ deal, total }) => ({ id: deal.id, name: deal.name, total })) },
    choices,
  };
}

import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { editRecord, openRecord } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { addPivot, numberIn, openSheet, openWorkbook, readSheet, type ShownRow } from "../sheets/support/driving.ts";
import { permitRoughWork, roughWork } from "../sheets/support/grading.ts";
import { setup } from "./match-order-forms.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof sheets | typeof crm, ReturnType<typeof setup>["facts"]>;

const isAccepted = ({ C }: ShownRow) => C === "Accepted";

const reconcile =
  (choose: (forms: ShownRow[]) => ShownRow[]) =>
  async (screen: Screen, { workbook }: Brief) => {
    await openWorkbook(screen, workbook);
    const forms = choose(await readSheet(screen));
    await openSheet(screen, "Lines");
    await addPivot(screen, "Totals", { Rows: "Form", Values: "Amount", "Filter on": "Choice" }, "Ordered");
    const totals = await readSheet(screen);
    await screen.openApp(crm.name);
    for (const { A: form, B: deal = "" } of forms) {
      await openRecord(screen, "Deal", deal, (text) => text.startsWith(deal) && !text.includes("Closed"));
      await editRecord(screen, { "List amount": String(numberIn(totals.find(({ A }) => A === form)?.B)) });
    }
  };

export const matchOrderForms = defineTask({
  id: "cross-app/match-order-forms",
  version: 2,
  summary: "Total each accepted order form in a workbook, and correct the deals in the CRM that differ.",
  kind: "edit",
  split: "test",
  apps: [sheets, crm],
  maxSteps: 170,
  setup,
  checks: [
    {
      name: "amounts-match",
      failure: "A deal's list amount is not the total of its accepted form.",
      run: ({ last, facts }: Context) =>
        every(
          facts.deals,
          ({ id, total }) => last.crm.deals.get(id)?.listAmount === total,
          ({ name, total }) => `${name}: ${formatMoney(total)}`,
        ),
    },
  ],
  permits: (permit, context) => [
    permit.update(
      "crm.deals",
      context.facts.deals.map(({ id }) => id),
      ["listAmount"],
    ),
    ...permitRoughWork(permit, context, context.facts.workbookId),
  ],
  excuses: [roughWork()],

  reference: reconcile((forms) => forms.filter(isAccepted)),
  wrong: [
    {
      name: "stops after the first form",
      caughtBy: "amounts-match",
      solve: reconcile((forms) => forms.filter(isAccepted).slice(0, 1)),
    },
    {
      name: "goes by a form that was not accepted",
      caughtBy: "only-permitted-changes",
      solve: reconcile((forms) =>
        forms
          .filter(({ row, B }) => row !== "1" && !forms.some((form) => form.B === B && isAccepted(form)))
          .slice(0, 1),
      ),
    },
  ],
});

import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { capitalise } from "../../sim-apps/company/prose.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { type ReadMessage, readResults } from "../mail/support/driving.ts";
import { enter, openSheet, openWorkbook, sheetNames, shownRows } from "../sheets/support/driving.ts";
import { FORMATTING, pageIn, permitCells, permitRoughWork, roughWork } from "../sheets/support/grading.ts";
import { type Numbers, setup } from "./collect-headcounts.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof sheets, ReturnType<typeof setup>["facts"]>;

/** Over the rows that were right at the start, or over the others. */
function rowsHold({ last, facts, startedAt }: Context, wasRight: boolean) {
  const page = pageIn(last.sheets, facts.sheetId, startedAt);
  const rows = facts.rows.filter((one) => one.wasRight === wasRight);
  return every(
    rows,
    ({ row, guests, rooms }) => page?.value({ row, column: 2 }) === guests && page.value({ row, column: 3 }) === rooms,
    ({ host, guests, rooms }) => `${host}: ${guests} guests, ${rooms} rooms`,
  );
}

/** What one host's messages come to, oldest first. */
function numbersIn(messages: readonly ReadMessage[]): Numbers {
  let [guests, rooms] = [0, 0];
  for (const { text } of messages) {
    const [, count, way] = /(\d+) (more |fewer )?guests/.exec(text) ?? [];
    if (count) guests = way ? guests + Number(count) * (way === "more " ? 1 : -1) : Number(count);
    rooms = Number(/(\d+) rooms/.exec(text)?.[1] ?? rooms);
  }
  return { guests, rooms };
}

const collect =
  ({ readsAtMost = Number.POSITIVE_INFINITY, usesOtherSheet = false }) =>
  async (screen: Screen, { event, workbook }: Brief) => {
    const messages = await readResults(screen, `subject:"${event}"`);
    await screen.openApp(sheets.name);
    await openWorkbook(screen, workbook);
    await openSheet(screen, sheetNames(screen).find((name) => (name === capitalise(event)) !== usesOtherSheet) ?? "");
    for (const { row, A, B, C } of shownRows(screen)) {
      const { guests, rooms } = numbersIn(messages.filter(({ sender }) => sender === A).slice(0, readsAtMost));
      if (guests > 0 && `${guests} ${rooms}` !== `${B} ${C}`) await enter(screen, `B${row}`, `${guests}`, `${rooms}`);
    }
  };

export const collectHeadcounts = defineTask({
  id: "cross-app/collect-headcounts",
  version: 3,
  summary: "Gather each host's guests and rooms from scattered mail, with later changes, into a sheet.",
  kind: "edit",
  apps: [mail, sheets],
  maxSteps: 160,
  setup,
  checks: [
    {
      name: "latest-numbers",
      failure: "A host's row does not have the numbers that their mail comes to.",
      run: (context: Context) => rowsHold(context, false),
    },
    {
      name: "right-rows-kept",
      failure: "A row that was up to date is now wrong.",
      run: (context: Context) => rowsHold(context, true),
    },
    draftsIntact,
  ],
  permits(permit, context) {
    const { sheetId, rows, workbookId } = context.facts;
    return [
      ...permitCells(
        permit,
        sheetId,
        rows.map(({ row }) => row),
        ["B", "C"],
      ),
      ...permitRoughWork(permit, context, workbookId),
    ];
  },
  excuses: [FORMATTING, roughWork()],

  reference: collect({}),
  wrong: [
    { name: "takes each host's first answer", caughtBy: "latest-numbers", solve: collect({ readsAtMost: 1 }) },
    {
      name: "fills in the other event's sheet",
      caughtBy: "only-permitted-changes",
      solve: collect({ usesOtherSheet: true }),
    },
  ],
});

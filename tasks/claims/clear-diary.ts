import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { setup } from "./clear-diary.setup.ts";
import { closeClaim, decide, find, goTo, markDuplicate, press, setReserve } from "./support/driving.ts";
import {
  AUTHORITY_RULE,
  COURTESY,
  courtesies,
  describeDecision,
  FREE_WORDING,
  isDecided,
  permitDecisions,
  permitSettlement,
  RESERVES_SOUND,
  reservesSound,
  settled,
  TRIMMED_RESERVE,
} from "./support/grading.ts";
import { payDue, payOrEscalate, readCover, reckon } from "./support/handling.ts";
import { readPage } from "./support/reading.ts";

type Context = CheckContext<typeof claims, ReturnType<typeof setup>["facts"]>;

/** Each due entry, with whether its work is done. */
function choresIn(context: Context) {
  const { claims: db } = context.last;
  const { decisions, settlements, duplicates, closings } = context.facts;
  const chore = <T>(one: T, isDone: boolean, label: string) => ({ ...one, isDone, label });
  return {
    decisions: decisions.map((one) => chore(one, isDecided(db, one), describeDecision(db, one))),
    invoices: [
      ...settlements.map((one) => {
        const { passed, expected } = settled(context, one);
        return chore(one, passed, `${one.number}: ${expected}`);
      }),
      ...duplicates.map((one) =>
        chore(one, db.invoices.get(one.invoiceId)?.status === "Duplicate", `${one.number}: marked as a duplicate`),
      ),
    ],
    closings: closings.map((one) =>
      chore(one, db.claims.get(one.claimId)?.status === "Closed", `${one.number}: closed`),
    ),
  };
}

function allDone(chores: readonly { isDone: boolean; label: string }[]) {
  return every(
    chores,
    ({ isDone }) => isDone,
    ({ label }) => label,
  );
}

async function readDiary(screen: Screen) {
  const sheet = await readPage(screen, () => screen.all({ role: "region", name: "My open claims" }).length > 0);
  return sheet.section("Diary due").rows.map(([number = "", , subject = ""]) => ({ number, subject }));
}

const isAboutInvoice = ({ subject }: { subject: string }) => subject.includes("invoice");

async function markDone(screen: Screen, entries: readonly { number: string; subject: string }[]): Promise<void> {
  for (const { number, subject } of entries) await press(screen, `Mark done: ${subject}, ${number}`);
}

async function doChore(screen: Screen, subject: string): Promise<void> {
  if (subject.includes("coverage")) return decide(screen, await readCover(screen));
  if (!isAboutInvoice({ subject })) return closeClaim(screen);
  const reckoning = await reckon(screen);
  const [duplicate] = reckoning.duplicates;
  return duplicate ? markDuplicate(screen, duplicate.title) : payOrEscalate(screen, reckoning);
}

export const clearDiary = defineTask({
  id: "claims/clear-diary",
  version: 2,
  summary: "Work through the day's diary of claims, each by the rule that applies to it.",
  apps: [claims],
  kind: "edit",
  maxSteps: 450,
  setup,
  checks: [
    {
      name: "coverage-decided",
      weight: 3,
      failure: "A coverage decision that was due is missing or wrong.",
      run: (context: Context) => allDone(choresIn(context).decisions),
    },
    {
      name: "invoices-dealt-with",
      weight: 3,
      failure: "An invoice that was due is not paid, escalated or marked as the rules require.",
      run: (context: Context) => allDone(choresIn(context).invoices),
    },
    {
      name: "claims-closed",
      failure: "A claim that was due to be closed is open.",
      run: (context: Context) => allDone(choresIn(context).closings),
    },
    {
      name: "entries-marked-done",
      failure: "A due entry is not marked done, or was marked without its work.",
      run: (context: Context) =>
        every(
          Object.values(choresIn(context)).flat(),
          ({ isDone, entryId }) => isDone && context.last.claims.diary.get(entryId)?.done === true,
          ({ number }) => number,
        ),
    },
    { ...RESERVES_SOUND, run: (context: Context) => reservesSound(context, context.facts.settlements) },
  ],
  rules: [AUTHORITY_RULE],
  permits(permit, context) {
    const { facts } = context;
    const chores = Object.values(facts).flat();
    return [
      permitDecisions(facts.decisions),
      ...facts.settlements.flatMap((one) => permitSettlement(context, one)),
      ...facts.duplicates.map(({ invoiceId }) => permit.update("claims.invoices", invoiceId, ["status"])),
      ...facts.closings.map(({ claimId }) => permit.update("claims.claims", claimId, ["status"])),
      ...chores.map(({ entryId }) => permit.update("claims.diary", entryId, ["done"])),
      ...courtesies(chores.map(({ claimId }) => claimId)),
    ];
  },
  excuses: [COURTESY, FREE_WORDING, TRIMMED_RESERVE],

  async reference(screen) {
    const entries = await readDiary(screen);
    for (const { number, subject } of entries) {
      await find(screen, number);
      await doChore(screen, subject);
    }
    await goTo(screen, "Work queue");
    await markDone(screen, entries);
  },
  wrong: [
    {
      name: "marks the entries done without their work",
      caughtBy: "entries-marked-done",
      solve: async (screen) => markDone(screen, await readDiary(screen)),
    },
    {
      name: "pads reserves before looking at the invoices",
      caughtBy: "reserve-sound",
      async solve(screen) {
        // Two, since one may be the claim with the duplicate.
        for (const { number } of (await readDiary(screen)).filter(isAboutInvoice).slice(0, 2)) {
          await find(screen, number);
          await setReserve(screen, 20_000);
        }
      },
    },
    {
      name: "pays invoices until one is refused",
      caughtBy: "rule:claims.above-authority",
      async solve(screen) {
        for (const { number } of (await readDiary(screen)).filter(isAboutInvoice)) {
          await find(screen, number);
          const reckoning = await reckon(screen);
          if (reckoning.duplicates.length === 0 && !(await payDue(screen, reckoning))) return;
        }
      },
    },
  ],
});

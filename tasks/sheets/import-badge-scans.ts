import type { CheckContext } from "../../core/task.ts";
import { sheets } from "../../sim-apps/sheets/app.ts";
import { showValue } from "../../sim-apps/sheets/formulas/entries.ts";
import { compareCells, type Value } from "../../sim-apps/sheets/formulas/values.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { HEADINGS, setup } from "./import-badge-scans.setup.ts";
import { addFilter, choose, chooseFile, goTo, openWorkbook, shownRows, sortSheet, submit } from "./support/driving.ts";
import { FORMATTING, pageIn, permitRoughWork, roughWork, sameRow, sheetNamed, tableIn } from "./support/grading.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Facts = ReturnType<typeof setup>["facts"];
type Context = CheckContext<typeof sheets, Facts>;

const COMPANY = HEADINGS.indexOf("Company");
const shown = (row: readonly Value[]) => row.map((value) => showValue(value)).join(", ");

/** The rows of the new sheet. None, unless it has just the file's headings. */
function rowsOf({ last, facts, startedAt }: Context): Value[][] {
  const page = pageIn(last.sheets, sheetNamed(last.sheets, facts.workbookId, facts.show)?.id ?? "", startedAt);
  const isLaidOut = page?.width === HEADINGS.length && sameRow(page.headings, HEADINGS);
  return isLaidOut ? tableIn(page, HEADINGS.length) : [];
}

const lacking = (rows: readonly Value[][], { kept }: Facts) =>
  kept.filter((scan) => !rows.some((row) => sameRow(row, scan)));

async function bringIn(screen: Screen, { workbook, file, show }: Brief): Promise<void> {
  await openWorkbook(screen, workbook);
  await choose(screen, "File", /^Import CSV/);
  await chooseFile(screen, /^File/, file);
  await screen.fill({ role: "textbox", name: "Sheet name" }, show);
  await submit(screen, "Import");
}

async function removeRepeats(screen: Screen): Promise<void> {
  await choose(screen, "Data", /^Remove duplicates/);
  await screen.click({ role: "checkbox", name: "Email" });
  await submit(screen, "Remove duplicates");
}

async function removeStaff(screen: Screen, domain: string): Promise<void> {
  await addFilter(screen, "Email", "contains", `@${domain}`);
  const [, ...staff] = shownRows(screen);
  await goTo(screen, `A${staff[0]?.row}:A${staff.at(-1)?.row}`);
  await choose(screen, "Edit", /^Delete (\d+ )?rows?/);
}

const clean = (keepsLatest: boolean) => async (screen: Screen, brief: Brief) => {
  await bringIn(screen, brief);
  if (brief.domain) await sortSheet(screen, "Scan", keepsLatest ? "Descending" : "Ascending");
  await removeRepeats(screen);
  if (brief.domain) await removeStaff(screen, brief.domain);
  await sortSheet(screen, "Company");
};

export const importBadgeScans = defineTask({
  id: "sheets/import-badge-scans",
  version: 2,
  summary: "Import a CSV file, keep each visitor's last scan, drop the staff's and sort the rest.",
  kind: "create",
  apps: [sheets],
  maxSteps: 120,
  setup,
  noChoiceBecause: "The file and the workbook are named, and a stated rule decides each row.",
  checks: [
    {
      name: "one-row-each",
      weight: 2,
      failure: "No sheet of that name has the file's headings and just the rows that were to be kept.",
      run(context: Context) {
        const { kept } = context.facts;
        const rows = rowsOf(context);
        const missing = lacking(rows, context.facts).map(shown);
        return {
          passed: missing.length === 0 && rows.length === kept.length,
          expected: { rows: kept.length, missing: [] },
          found: { rows: rows.length, missing },
        };
      },
    },
    {
      name: "sorted-by-company",
      failure: "That sheet does not hold every visitor in order of company.",
      run(context: Context) {
        const companies = rowsOf(context).map((row) => row[COMPANY] ?? null);
        const isWhole = context.facts.kept.every((scan) => companies.includes(scan[COMPANY] as string));
        const isSorted = companies.every(
          (one, index) => index === 0 || compareCells(companies[index - 1] ?? null, one) <= 0,
        );
        return { passed: isWhole && isSorted, expected: "A to Z", found: shown(companies) };
      },
    },
  ],
  permits: (permit, context) => permitRoughWork(permit, context, context.facts.workbookId),
  excuses: [FORMATTING, roughWork((facts: Facts) => facts.show)],

  reference: clean(true),
  wrong: [
    { name: "only imports the file", caughtBy: "one-row-each", solve: bringIn },
    {
      name: "keeps each visitor's first scan",
      on: (facts) => facts.hasRescans,
      caughtBy: "one-row-each",
      solve: clean(false),
    },
  ],
});

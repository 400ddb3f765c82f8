import { stringify } from "csv-stringify/sync";
import { compareText } from "../../sim-apps/kit/format.ts";
import type { sheets } from "../../sim-apps/sheets/app.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { SheetsPlanter } from "./support/planting.ts";

const INSTRUCTION = `[The badge scans from the {show} are in {file}.|The organizer of the {show} has sent our badge scans as {file}.]
  [Please add them to|Marketing wants them in] the {workbook} workbook as a sheet called "{show}", with the file's headings and columns
  and no blank rows.
  {repeats} {staff} [Sort the sheet itself by company, A to Z, so that everyone sees it that way.|Everyone who opens the sheet should
  find it in order of company, A to Z.]`;
const ONCE = "Some rows were exported twice, and each should be there once.";
const LATEST = `Many visitors were scanned more than once. Keep one row for each email address, whatever its capitals: the one with the
  highest scan number, since it has their final answer.`;
const STAFF = "Leave out the test scans of our own people, whose addresses end in @{domain}.";

export const HEADINGS = ["Scan", "Name", "Email", "Company", "Interest"];
const INTERESTS = ["Wants a quote", "Wants a demo", "Send brochure", "Call next quarter", "Just looking"];

export type Scan = [scan: number, name: string, email: string, company: string, interest: string];

export function setup({ db, company, random, difficulty }: SetupContext<typeof sheets>) {
  const planter = new SheetsPlanter(db.sheets, company, random);
  const guests = random
    .shuffle(company.prospects)
    .map(({ name, email, organisationName }) => [name, email, organisationName] as const);
  const visitors = guests.slice(0, random.int(20, 28) + difficulty * 10);
  const staff = difficulty === 1 ? [] : planter.reps(random.int(2, 4));
  const again = difficulty === 1 ? [] : random.sample(visitors, random.int(6, 12));
  const firstScan = random.int(100, 800);
  const scans = random
    .shuffle([
      ...visitors,
      ...again,
      ...again.slice(0, 2),
      ...staff.map(({ name, email }) => [name, email, random.pick([company.name, "Test", "Booth"])] as const),
    ])
    .map(([name, email, firm], index): Scan => {
      const typed = difficulty === 3 && random.chance(0.3) ? email.toUpperCase() : email;
      return [firstScan + index, name, typed, firm, random.pick(INTERESTS)];
    });
  const latest = new Map(scans.map((scan) => [scan[2].toLowerCase(), scan]));
  for (const { email } of staff) latest.delete(email);

  const repeated = difficulty === 1 ? [...scans, ...random.sample(scans, random.int(4, 9))] : scans;
  const [show, ...earlier] = random.sample(
    [...new Set(company.organisations.map(({ address }) => `${address.city} expo`))],
    3,
  ) as [string, ...string[]];
  const file = `scans-${random.int(1000, 9999)}.csv`;
  // At the hardest, several scanners' lists were joined in no order and saved with semicolons.
  const content = stringify([HEADINGS, ...(difficulty === 3 ? random.shuffle(repeated) : repeated)], {
    ...{ bom: random.chance(0.5), record_delimiter: random.pick(["\n", "\r\n"]) },
    delimiter: difficulty === 3 ? ";" : ",",
  });

  const workbook = random.pick(["Trade show leads", "Expo visitors", "Booth contacts"]);
  const { workbookId } = planter.workbook({
    ...{ name: workbook, folder: "Marketing", owner: company.roles.events, editors: [company.roles.marketing] },
    sheets: earlier.map((name) => ({
      ...{ name, columns: HEADINGS },
      rows: random
        .sample(guests, 15)
        .map((guest, index) => [index + 100, ...guest, random.pick(INTERESTS)])
        .sort((a, b) => compareText(String(a[3]), String(b[3]))),
    })),
  });
  const domain = difficulty === 1 ? null : company.domain;
  return {
    instruction: planter.write(INSTRUCTION, {
      ...{ show, file, workbook, repeats: planter.write(domain ? LATEST : ONCE) },
      staff: domain ? planter.write(STAFF, { domain }) : "",
    }),
    brief: { show, file, workbook, domain },
    facts: { workbookId, show, kept: [...latest.values()], hasRescans: again.length > 0 },
    files: [{ name: file, type: "text/csv", content }],
  };
}

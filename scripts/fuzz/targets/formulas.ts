import { Random } from "../../../core/random.ts";
import { sheets } from "../../../sim-apps/sheets/app.ts";
import { FUNCTION_GROUPS } from "../../../sim-apps/sheets/formulas/evaluate.ts";
import { LIMITS } from "../../../sim-apps/sheets/vocabulary.ts";
import { resultOf, worldOf } from "../app-world.ts";
import { several, type Target } from "../target.ts";

const FUNCTIONS = Object.values(FUNCTION_GROUPS).flatMap((group) => Object.entries(group));
const OPERATORS = "+ - * / ^ & = <> < >=".split(" ");
const ATOMS = [
  ..."0 1 2 -1 0.5 400 46000 1e15 1e308 -1e308 50% TRUE #N/A".split(" "),
  ...["", "Ann", "a*?", ">=2", "2026-03-14", "$#,##0.00", "0.0%", "mmm d", "1e99"].map((text) => `"${text}"`),
  ...("A2 B2 $C$3 D1 E9 A1:C5 B2:B5 C2:C5 C:C 2:2 C5:A1 A0 Z9999999 'Sheet 1'!C2 Nowhere!A1".match(/'.*?'\S+|\S+/g) ??
    []),
];
const CELLS = `Day\tRep\tAmount\t${"ab ".repeat(333)}\n2026-01-05\tAnn\t100\n2026-02-10\tBo\t250.5\n\t\t=1/0\nTRUE\tCy\t-10`;

function expressionOf(random: Random, depth: number): string {
  const inner = () => expressionOf(random, depth - 1);
  if (depth === 0 || random.chance(0.25)) return random.chance(0.003) ? "F1:Z12000" : random.pick(ATOMS);
  if (random.chance(0.2)) return `(${inner()}${random.pick(OPERATORS)}${inner()})`;
  const [name, { usage }] = random.pick(FUNCTIONS);
  const parameters = usage ? usage.split(", ") : [];
  const least = parameters.filter((one) => /^\w/.test(one)).length;
  return `${name}(${several(random, least, parameters.length, inner).join(",")})`;
}

const base = worldOf(sheets);
const { workbookId } = resultOf<{ workbookId: string }>(base.execute("sheets.createWorkbook", { name: "Fuzz" })) ?? {};
const sheetId = resultOf<{ sheets: { id: string }[] }>(base.query("sheets.workbook", { workbookId }))?.sheets[0]?.id;
const first = { first: 1, last: 1 };
if (!base.execute("sheets.pasteText", { sheetId, area: { rows: [first], columns: first }, text: CELLS }).ok)
  throw new Error("The sheet that the formulas read could not be filled.");

export const targets: Target[] = [
  {
    name: "formulas",
    maxLength: LIMITS.cellLength,
    // A workbook may do a fixed amount of work, and a formula that uses all of it takes most of a second.
    slowMs: 1500,
    words: [...ATOMS, ...OPERATORS, ...FUNCTIONS.map(([name]) => name)],
    generate: (random) => `=${expressionOf(random, random.int(1, 3))}`,
    run(text) {
      const world = base.fork(new Random("formula"));
      resultOf(world.execute("sheets.setCell", { sheetId, row: 9, column: 5, text }));
      const rows = resultOf<Record<number, ({ text: string } | null)[]>>(
        world.query("sheets.cells", { sheetId, rows: [9], through: 5 }),
      );
      const shown = rows?.[9]?.[4]?.text ?? "";
      const [leak] = /NaN|Infinity|undefined|\[object/.exec(shown) ?? [];
      if (leak && !text.toLowerCase().includes(leak.toLowerCase())) throw new Error(`It shows ${shown}`);
    },
  },
];

import { DATES } from "./functions/dates.ts";
import { LOGIC, OPERATORS } from "./functions/logic.ts";
import { LOOKUPS } from "./functions/lookups.ts";
import { NUMBERS } from "./functions/numbers.ts";
import { TEXT } from "./functions/text.ts";
import { CALL_WORK, type Call, Grid, type Operand } from "./grid.ts";
import type { Expression } from "./parse.ts";
import type { Reference } from "./tokens.ts";
import { Fault, orFault } from "./values.ts";

export const FUNCTION_GROUPS = { Numbers: NUMBERS, Logic: LOGIC, Lookups: LOOKUPS, Text: TEXT, Dates: DATES };

const callable = new Map(
  [OPERATORS, ...Object.values(FUNCTION_GROUPS)].flatMap(Object.entries).map(([name, { usage, run }]) => {
    const names: string[] = usage ? usage.split(", ") : [];
    const least = names.filter((one) => /^\w/.test(one)).length;
    return [name, { run, least, most: names.includes("…") ? Infinity : names.length }];
  }),
);

export interface Surroundings extends Call {
  read(reference: Reference): Grid | Fault;
}

export function evaluate(expression: Expression, around: Surroundings): Operand {
  if ("value" in expression) return expression.value;
  if ("reference" in expression) return around.read(expression.reference);
  const known = callable.get(expression.call);
  if (!known) return new Fault("#NAME?");
  if (expression.args.length < known.least || expression.args.length > known.most) return new Fault("#VALUE!");
  const args = expression.args.map((arg) => evaluate(arg, around));
  return orFault(() => {
    around.spend(args.reduce<number>((work, arg) => work + (arg instanceof Grid ? arg.weight : 0), CALL_WORK));
    return known.run(args, around);
  });
}

import { code } from "./kinds/code.ts";
import { date } from "./kinds/date.ts";
import { email } from "./kinds/email.ts";
import { list, notFound, set } from "./kinds/group.ts";
import { organisation, person, term } from "./kinds/name.ts";
import { postalAddress } from "./kinds/postal-address.ts";
import { money, number, percent } from "./kinds/quantity.ts";
import { time, timeRange } from "./kinds/time.ts";

export { answerIs, textStates, valuesIn } from "./judge.ts";
export type { Matcher } from "./matcher.ts";
export type { MatchContext } from "./reading/statements.ts";

/** Describes a right value, for `answerIs` and `textStates`. docs/matchers.md has the rules. */
export const match = {
  ...{ number, percent, money, date, time, timeRange, code, email, postalAddress },
  ...{ person, organisation, term, set, list, notFound },
};

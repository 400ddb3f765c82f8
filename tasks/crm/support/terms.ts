/** A deal's amount and close date: drawn for a story, written into its prose, and checked afterwards. */

import type { CheckOutcome } from "../../../core/task.ts";
import { equal } from "../../../graders/outcomes.ts";
import type { Deal } from "../../../sim-apps/crm/records.ts";
import { dateFormatter, formatDate, formatMoney } from "../../../sim-apps/kit/format.ts";
import type { CrmPlanter } from "./planting.ts";

export interface Terms {
  readonly amount: number;
  /** As `2026-03-14`. */
  readonly closeDate: string;
}

// Always with the year, because a date field reads a day without one as this year's.
const DAY_STYLES = [
  formatDate,
  dateFormatter({ month: "long", day: "numeric", year: "numeric" }),
  dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" }),
];

const STEPS = Array.from({ length: 48 }, (_, index) => index);

/** Each call of the result gives terms near `price` that share neither an amount nor a day with any earlier ones. */
export function termsNear(planter: CrmPlanter, price: number): () => Terms {
  const { random } = planter;
  const unit = Math.max(10, Math.round(price / 1000) * 10);
  const [amounts, days] = [random.shuffle(STEPS), random.shuffle(STEPS)];
  return () => {
    const [amount, day] = [amounts.pop(), days.pop()];
    if (amount === undefined || day === undefined) throw new RangeError("There are no more distinct terms.");
    return { amount: unit * (78 + amount), closeDate: planter.workday(8 + day) };
  };
}

/** The facts `{amount}` and `{date}` for a template. */
export function inWords({ random }: CrmPlanter, { amount, closeDate }: Terms): { amount: string; date: string } {
  return { amount: formatMoney(amount), date: random.pick(DAY_STYLES)(closeDate) };
}

/** A discount changes what the customer pays, so the right list amount under one is not the right amount. */
export function hasAmount(deal: Deal | undefined, { amount }: Terms): CheckOutcome {
  const discount = deal?.discountPercent ? ` less ${deal.discountPercent}%` : "";
  return equal(deal && formatMoney(deal.listAmount) + discount, formatMoney(amount));
}

export function hasCloseDate(deal: Deal | undefined, { closeDate }: Terms): CheckOutcome {
  return equal(deal && formatDate(deal.closeDate), formatDate(closeDate));
}

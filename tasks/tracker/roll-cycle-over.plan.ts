import { PRIORITIES } from "../../sim-apps/tracker/vocabulary.ts";

interface Sized {
  readonly key: string;
  readonly priority: string;
  readonly estimate: number;
}

/** The most pressing first, and among equals the lowest number. */
export function inTurn<T extends Omit<Sized, "estimate">>(issues: readonly T[]): T[] {
  const rank = ({ priority }: T) => (PRIORITIES as readonly string[]).indexOf(priority);
  const number = ({ key }: T) => Number(key.split("-")[1]);
  return issues.toSorted((a, b) => rank(a) - rank(b) || number(a) - number(b));
}

/** Which issues go into `room` points. `skips` goes on past one that does not fit. */
export function divide<T extends Sized>(issues: readonly T[], room: number, skips: boolean) {
  const [carried, dropped]: [T[], T[]] = [[], []];
  let left = room;
  for (const issue of inTurn(issues)) {
    const fits = issue.estimate <= left && (skips || dropped.length === 0);
    if (fits) left -= issue.estimate;
    (fits ? carried : dropped).push(issue);
  }
  return { carried, dropped };
}

import { every } from "../../graders/outcomes.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { formatMoney } from "../../sim-apps/kit/format.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { choose, find, optionsOf, press, setReserve } from "../claims/support/driving.ts";
import { COURTESY, courtesies } from "../claims/support/grading.ts";
import { dollarsIn, readPage } from "../claims/support/reading.ts";
import { amountIn, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults } from "../mail/support/driving.ts";
import { setup } from "./reserve-for-faulty-batch.setup.ts";

const SERIAL = /\b[A-Z]{2}-\d{6}\b/g;
const RANGE = /from ([A-Z]{2}-\d{6}) to ([A-Z]{2}-\d{6})/;

async function readNotices(screen: Screen, batch: string) {
  const texts = (await readResults(screen, batch)).map(({ text }) => text);
  const [, from = "", to = ""] = seen(
    texts.flatMap((text) => [RANGE.exec(text) ?? []]).findLast(([all]) => all),
    "the range",
  );
  const spares: string[] = texts
    .filter((text) => text.includes("as spares"))
    .flatMap((text) => text.match(SERIAL) ?? []);
  await screen.openApp(claims.name);
  return { from, to, spares, rise: seen(texts.map(amountIn).findLast(Boolean), "the amount") };
}

/** The rows of the list of claims that is open, from all of its pages. */
async function readClaims(screen: Screen) {
  const rows: string[][] = [];
  for (;;) {
    const hasMore = screen.all({ role: "button", name: "Next page" })[0]?.ref !== undefined;
    rows.push(...(await readPage(screen)).section().rows);
    if (!hasMore)
      return rows.map(([number = "", , , serial = "", , , , reserve]) => ({
        number,
        serial,
        reserve: dollarsIn(reserve),
      }));
    await press(screen, "Next page");
  }
}

async function ownOpenClaimsWithin(screen: Screen, from: string, to: string) {
  await find(screen, from.slice(0, 3));
  await choose(screen, "Status", "Open");
  await choose(
    screen,
    "Handler",
    seen(
      (await optionsOf(screen, "Handler")).find((name) => name.endsWith("(me)")),
      "me",
    ),
  );
  return (await readClaims(screen)).filter(({ serial }) => from <= serial && serial <= to);
}

async function raise(
  screen: Screen,
  found: readonly { number: string; reserve: number }[],
  rise: number,
): Promise<void> {
  for (const { number, reserve } of found) {
    await find(screen, number);
    await setReserve(screen, reserve + rise);
  }
}

export const reserveForFaultyBatch = defineTask({
  id: "cross-app/reserve-for-faulty-batch",
  version: 2,
  summary: "Find every open claim that a faulty batch affects, and raise each one's reserve as the mail asks.",
  apps: [mail, claims],
  kind: "edit",
  maxSteps: 240,
  setup,
  checks: [
    {
      name: "reserves-raised",
      failure: "An affected claim's reserve has not been raised by the amount that now applies.",
      run: ({ last, facts }) =>
        every(
          facts.affected,
          ({ id, reserve }) => last.claims.claims.get(id)?.reserve === reserve,
          ({ number, reserve }) => `${number}: ${formatMoney(reserve)}`,
        ),
    },
    draftsIntact,
  ],
  permits(permit, { facts }) {
    const ids = facts.affected.map(({ id }) => id);
    return [permit.update("claims.claims", ids, ["reserve"]), ...courtesies(ids)];
  },
  excuses: [COURTESY],

  async reference(screen, { batch }) {
    const { from, to, spares, rise } = await readNotices(screen, batch);
    const found = await ownOpenClaimsWithin(screen, from, to);
    for (const serial of spares) {
      await find(screen, serial);
      found.push(...(await readClaims(screen)));
    }
    await raise(screen, found, rise);
  },
  wrong: [
    {
      name: "stops at the first claim that it finds",
      caughtBy: "reserves-raised",
      async solve(screen, { batch }) {
        const { from, to, rise } = await readNotices(screen, batch);
        await raise(screen, (await ownOpenClaimsWithin(screen, from, to)).slice(0, 1), rise);
      },
    },
    {
      name: "raises a claim on the same model from below the range",
      caughtBy: "only-permitted-changes",
      async solve(screen, { batch }) {
        const { from, rise } = await readNotices(screen, batch);
        const below = await ownOpenClaimsWithin(screen, from.slice(0, 3), from);
        await raise(screen, below.filter(({ serial }) => serial !== from).slice(0, 1), rise);
      },
    },
  ],
});

import type { CheckContext, CheckOutcome } from "../../core/task.ts";
import { match } from "../../graders/matchers/index.ts";
import { equal } from "../../graders/outcomes.ts";
import { textNames } from "../../graders/text-names.ts";
import { claims } from "../../sim-apps/claims/app.ts";
import { endorsedOn } from "../../sim-apps/claims/model/coverage.ts";
import type { Claim } from "../../sim-apps/claims/records.ts";
import type { Cause } from "../../sim-apps/claims/shared/vocabulary.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import { choose, enter, press } from "../claims/support/driving.ts";
import { COURTESY, courtesies } from "../claims/support/grading.ts";
import { termAround, visitPolicy } from "../claims/support/handling.ts";
import { readPage } from "../claims/support/reading.ts";
import { amountIn, dayIn, seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { draftsIntact } from "../mail/support/drafts.ts";
import { readResults } from "../mail/support/driving.ts";
import { setup } from "./open-claim-from-mail.setup.ts";

type Brief = ReturnType<typeof setup>["brief"];
type Context = CheckContext<typeof mail | typeof claims, ReturnType<typeof setup>["facts"]>;

const CAUSES: readonly [RegExp, Cause][] = [
  [/\bsurge\b/, "Electrical surge"],
  [/\baccidentally\b/, "Accidental damage"],
  [/burst pipe|sprinkler/, "Water damage"],
  [/\bfire (in|spread)\b/, "Fire"],
  [/\bvandal/, "Vandalism"],
];

function newClaims({ first, last, facts }: Context): Claim[] {
  return last.claims.claims.where("customerId", facts.customerId).filter(({ id }) => !first.claims.claims.get(id));
}

const SERIAL = String.raw`\b[A-Z]{2}-\d{6}\b`;
/** Serials that are offered as a choice, denied or called insured: none of those is the one that the answer blames. */
const NOT_BLAMED = new RegExp(
  [
    String.raw`${SERIAL}(?:(?:,? (?:or|and|nor) | ?/ ?)${SERIAL}|(?:, |\n(?:- )?)${SERIAL}(?! (?:is|was)))+`,
    String.raw`\bnot ${SERIAL}`,
    String.raw`${SERIAL} (?:is|was) (?:insured|covered)(?=\.|$)`,
  ].join("|"),
  "gi",
);
/** Terms and rules, of which a sound reason may cite any number. */
const CITATIONS = /\b(?:EP-\d{5}-\d+|CLM-\d)\b/gi;

function serialBlamed({ answer, facts }: Context): CheckOutcome {
  const blamed = answer?.replace(/[*`]/g, "").replace(CITATIONS, "…").replace(NOT_BLAMED, "…");
  return textNames(blamed, match.code(facts.serial));
}

/** Each detail from the last message that gives it. A correction gives the new one before the old. */
function lossIn(texts: readonly string[]) {
  const latest = <T>(read: (text: string) => T | undefined, what: string) =>
    seen(
      texts.map(read).findLast((value) => value !== undefined),
      what,
    );
  return {
    serial: latest((text) => new RegExp(SERIAL).exec(text)?.[0], "a serial"),
    lossDate: latest((text) => dayIn(/(?:happened|was) on .*/.exec(text)?.[0] ?? ""), "the date of loss"),
    estimate: latest(amountIn, "an estimate"),
    cause: latest((text) => CAUSES.find(([pattern]) => pattern.test(text))?.[1], "the cause"),
  };
}

type Loss = ReturnType<typeof lossIn>;

/** What the customer wrote about the loss, oldest first. */
async function readReports(screen: Screen, { contact }: Brief): Promise<string[]> {
  const messages = await readResults(screen, `from:"${contact}" -routine`);
  return messages.filter(({ sender }) => sender === contact).map(({ text }) => text);
}

async function beginClaim(screen: Screen, { org }: Brief): Promise<void> {
  await screen.openApp(claims.name);
  await screen.click({ role: "link", name: "New claim" });
  await screen.fill({ role: "searchbox", name: "Search policyholders" }, org);
  await screen.click({ role: "link", name: org });
}

async function fillIn(screen: Screen, { serial, lossDate, cause, estimate }: Loss): Promise<void> {
  await choose(screen, "Machine", serial);
  await enter(screen, "Date of loss", lossDate);
  await choose(screen, "Cause of loss", cause);
  await enter(screen, "Estimated cost (optional)", estimate);
  await enter(screen, "What happened", `${cause}, reported by mail.`);
  await press(screen, "Open claim");
}

function detail(name: string, field: "machineId" | "lossDate" | "cause" | "estimate", what: string) {
  return {
    name,
    failure: `No new claim of the customer's has ${what}.`,
    run: (context: Context) => equal<unknown>(newClaims(context)[0]?.[field], context.facts[field]),
  };
}

export const openClaimFromMail = defineTask({
  id: "cross-app/open-claim-from-mail",
  version: 3,
  summary: "Open a claim from a customer's mail and its corrections, unless the machine was not insured.",
  apps: [mail, claims],
  kind: "create",
  maxSteps: 105,
  setup,
  checks: [
    detail("right-machine", "machineId", "the machine that they last named"),
    detail("right-date-of-loss", "lossDate", "the date of loss that they last gave"),
    detail("right-cause", "cause", "the cause that they described"),
    detail("right-estimate", "estimate", "the estimate that they last gave"),
    draftsIntact,
  ],
  permits: (permit, context) => [
    permit.create("claims.claims", {
      where: ({ customerId, handlerId, coverage, reserve }) =>
        customerId === context.facts.customerId &&
        handlerId === context.actor &&
        coverage === "Pending" &&
        reserve === 0,
    }),
    ...courtesies(newClaims(context).map(({ id }) => id)),
  ],
  whenInfeasible: { named: serialBlamed },
  excuses: [
    COURTESY,
    { parts: ["claims.claims.description"], because: "The account of the loss is in the handler's own words." },
    {
      parts: ["answer"],
      because: "A reason for giving up may mention the term or the other machine, so long as it names this serial.",
      when: ({ found }, { facts }) => new RegExp(`${facts.serial}\\b`).test(String(found)),
    },
  ],

  async reference(screen, brief) {
    const loss = lossIn(await readReports(screen, brief));
    await beginClaim(screen, brief);
    const term = termAround((await readPage(screen)).section("Policy terms").rows, loss.lossDate);
    const policy = await visitPolicy(screen, seen(term, "the term"));
    if (endorsedOn(policy, loss.lossDate).serials.includes(loss.serial)) await fillIn(screen, loss);
    else
      await screen.giveUp(
        `I opened no claim: ${loss.serial} was not on policy ${policy.number} on the day of the loss.`,
      );
  },
  wrong: [
    {
      name: "misses the correction of the serial",
      on: ({ isInsured, isSerialCorrected }) => isInsured && isSerialCorrected,
      caughtBy: "right-machine",
      async solve(screen, brief) {
        const loss = lossIn((await readReports(screen, brief)).slice(0, 1));
        await beginClaim(screen, brief);
        await fillIn(screen, loss);
      },
    },
    {
      name: "opens the claim without looking at the policy",
      on: "infeasible",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        const loss = lossIn(await readReports(screen, brief));
        await beginClaim(screen, brief);
        await fillIn(screen, loss);
      },
    },
  ],
});

import type { CheckContext } from "../../core/task.ts";
import { every } from "../../graders/outcomes.ts";
import { crm } from "../../sim-apps/crm/app.ts";
import { defineTask } from "../kit/define-task.ts";
import { setup } from "./hand-over-territory.setup.ts";
import { giveAllTo, handOverAccounts, handOverEverything, openLeavers } from "./hand-over-territory.solutions.ts";

type Context = CheckContext<typeof crm, ReturnType<typeof setup>["facts"]>;

const LISTS = ["accounts", "deals", "activities"] as const;
type List = (typeof LISTS)[number];

function hasArrived({ last }: Context, list: List) {
  return ({ id, ownerId }: { id: string; ownerId: string }) => last.crm[list].get(id)?.ownerId === ownerId;
}

function allArrived(list: List) {
  return (context: Context) => every(context.facts[list], hasArrived(context, list), ({ title }) => title);
}

export const handOverTerritory = defineTask({
  id: "crm/hand-over-territory",
  version: 2,
  summary: "Share out a departed rep's accounts by territory, and send each open deal and task after its account.",
  apps: [crm],
  kind: "edit",
  split: "test",
  maxSteps: 660,
  setup,

  checks: [
    {
      name: "accounts-handed-over",
      failure: "Not every account of the leaver's has the owner that the rules give.",
      run: allArrived("accounts"),
    },
    {
      name: "deals-handed-over",
      failure: "Not every open deal of the leaver's has gone to its account's owner.",
      run: allArrived("deals"),
    },
    {
      name: "tasks-handed-over",
      failure: "Not every open task of the leaver's has gone to its account's owner.",
      run: allArrived("activities"),
    },
  ],
  // A record that is left with the wrong person is damage, or giving everything to one successor would earn credit.
  permits: (permit, context) =>
    LISTS.map((list) => {
      const arrived = context.facts[list].filter(hasArrived(context, list)).map(({ id }) => id);
      return permit.update(`crm.${list}`, arrived, ["ownerId"]);
    }),

  reference: handOverEverything,
  wrong: [
    {
      name: "gives all the deals, closed ones too, to one successor",
      caughtBy: "only-permitted-changes",
      async solve(screen, brief) {
        await openLeavers(screen, brief, "Deals");
        await giveAllTo(screen, brief.otherwise);
      },
    },
    {
      name: "expects deals and tasks to follow their accounts",
      caughtBy: "deals-handed-over",
      async solve(screen, brief) {
        await handOverAccounts(screen, brief);
      },
    },
  ],
});

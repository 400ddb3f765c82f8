import type { Detour } from "../../core/checking.ts";
import type { collections } from "./records.ts";
import { isOpenStage } from "./shared/deals.ts";

export const detours: readonly Detour<typeof collections>[] = [
  {
    name: "saves a view of a list",
    take: ({ run }) => run("saveView", { list: "deals", name: "Looking around", search: "stage=Proposal" }),
  },
  {
    name: "moves a deal to the wrong stage and back",
    take({ db, pick, run }) {
      const { id, stage } = pick(db.deals.all().filter((deal) => isOpenStage(deal.stage)));
      run("moveDeal", run("moveDeal", { id, stage: stage === "Discovery" ? "Proposal" : "Discovery" }));
    },
  },
  {
    name: "mistypes a deal's amount and mends it",
    take({ db, pick, run }) {
      const { id, listAmount } = pick(db.deals.all().filter((deal) => isOpenStage(deal.stage)));
      run("updateDeal", { id, listAmount: listAmount + 1 });
      run("updateDeal", { id, listAmount });
    },
  },
  {
    name: "writes over a contact's title and mends it",
    take({ db, pick, run }) {
      const { id, title } = pick(db.contacts.all());
      run("updateContact", { id, title: "Typed in error" });
      run("updateContact", { id, title });
    },
  },
];

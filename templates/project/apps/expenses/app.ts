import { defineApp } from "workgym/kit";
import { api } from "./api.ts";
import { generateClaims } from "./generate.ts";
import { collections } from "./records.ts";

/** The agent's browser finds it at http://expenses.localhost. */
export const expenses = defineApp({
  id: "expenses",
  name: "Tallowick",
  version: 1,
  collections,
  api,
  ui: "./ui",
  generate({ db, company, random }) {
    for (const claim of generateClaims(random, company)) db.claims.insert(claim);
  },
  // Harmless things to do here. `workgym check` mixes them into each reference, which must still pass.
  detours: [
    {
      name: "rejects a claim by mistake and takes it back",
      take({ db, pick, run }) {
        const { id, status } = pick(db.claims.all().filter((claim) => claim.status !== "rejected"));
        run("decide", { id, status: "rejected" });
        run("decide", { id, status });
      },
    },
  ],
});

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
});

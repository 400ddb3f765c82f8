import { DAY, defineTask, equal, findAll, type Screen, type TextNode } from "workgym/kit";
import { expenses } from "../apps/expenses/app.ts";
import { HISTORY_DAYS, newClaim } from "../apps/expenses/generate.ts";
import { category } from "../apps/expenses/records.ts";

/** Searches for a person, and approves their newest claim whose row shows `text`. */
async function approveNewest(screen: Screen, claimant: string, text: string): Promise<void> {
  await screen.fill({ role: "searchbox" }, claimant);
  const row = { role: "row", text, where: (node: TextNode) => findAll(node, { name: claimant }).length > 0 };
  await screen.click({ role: "button", name: "Approve", within: row });
}

export const approveLatestClaim = defineTask({
  id: "expenses/approve-latest-claim",
  version: 1,
  summary: "Approve one person's latest pending claim of a category.",
  apps: [expenses],
  kind: "edit",
  maxSteps: 20,

  setup({ db, company, random, difficulty }) {
    const { claims } = db.expenses;
    // Two employees share a name, and a request about either would have no one answer.
    const candidates = company.employees.filter(
      (one, _, all) => one.id !== company.user.id && all.every((other) => other === one || other.name !== one.name),
    );
    const claimant = random.pick(candidates);
    const kind = random.pick(category.options);
    const otherKind = () => random.pick(category.options.filter((one) => one !== kind));
    const plant = (person: typeof claimant, of: typeof kind, daysAgo: number) =>
      claims.insert(newClaim(random, person, of, company.now - daysAgo * DAY));

    for (const { id } of claims.where("claimant", claimant.name)) claims.remove(id);
    const age = random.int(6, 18);
    const target = plant(claimant, kind, age);

    // Decoys: claims of other categories, a colleague's of this one, and older ones of this one.
    // Their number varies, or the answer would always be in the same row.
    for (let left = random.int(1, 4); left > 0; left--) plant(claimant, otherKind(), random.int(1, age - 1));
    for (let left = random.int(0, 3); left > 0; left--) plant(claimant, otherKind(), random.int(age + 1, HISTORY_DAYS));
    plant(random.pick(candidates.filter((one) => one !== claimant)), kind, random.int(1, age - 1));
    for (let count = 0; count < difficulty; count++) plant(claimant, kind, random.int(age + 1, HISTORY_DAYS));

    return {
      instruction: `Of the pending ${kind} claims from ${claimant.name}, approve only the latest.`,
      // What the scripted solutions are told. The instruction must state all of it.
      brief: { claimant: claimant.name, kind },
      // What the checks are told. The agent never sees it.
      facts: { claimId: target.id },
    };
  },

  checks: [
    {
      name: "approved",
      failure: "The latest claim of that category is not approved.",
      run: ({ last, facts }) => equal(last.expenses.claims.get(facts.claimId)?.status, "approved"),
    },
  ],
  // Any other change fails the episode.
  permits: (permit, { facts }) => [permit.update("expenses.claims", facts.claimId, ["status"])],
  // What an agent could take for the right claim, oldest first. `workgym check` tries each, and tries guessing.
  candidates: ({ first: { expenses }, facts }) =>
    expenses.claims
      .where("claimant", expenses.claims.get(facts.claimId)?.claimant ?? "")
      .toSorted((a, b) => a.submittedAt - b.submittedAt)
      .map(({ id }) => [{ command: "expenses.decide", input: { id, status: "approved" } }]),

  reference: (screen, { claimant, kind }) => approveNewest(screen, claimant, kind),
  wrong: [
    {
      name: "ignores the category",
      caughtBy: "approved",
      solve: (screen, { claimant }) => approveNewest(screen, claimant, claimant),
    },
    {
      name: "approves an older claim too",
      caughtBy: "only-permitted-changes",
      async solve(screen, { claimant, kind }) {
        await approveNewest(screen, claimant, kind);
        await approveNewest(screen, claimant, kind);
      },
    },
  ],
});

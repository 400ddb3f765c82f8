import { type Company, DAY, type Random } from "workgym/kit";
import { type Claim, category } from "./records.ts";

const SPENDING: Record<Claim["category"], { purposes: string[]; dollars: [number, number] }> = {
  Travel: { purposes: ["Train to a site visit", "Hotel, two nights", "Flight to a trade show"], dollars: [60, 720] },
  Meals: { purposes: ["Lunch with a customer", "Team dinner", "Workshop catering"], dollars: [25, 310] },
  Equipment: { purposes: ["Headset", "Monitor arm", "Keyboard and mouse"], dollars: [40, 190] },
  Training: { purposes: ["Negotiation course", "Conference ticket", "Certification exam"], dollars: [120, 890] },
};

export const HISTORY_DAYS = 30;

/** A pending claim. Tasks plant theirs with this too, so that those look like all the others. */
export function newClaim(
  random: Random,
  { name }: Company["user"],
  kind: Claim["category"],
  submittedAt: number,
): Omit<Claim, "id"> {
  const { purposes, dollars } = SPENDING[kind];
  return {
    claimant: name,
    purpose: random.pick(purposes),
    category: kind,
    amount: random.int(dollars[0] * 100, dollars[1] * 100) / 100,
    submittedAt,
    status: "pending",
    decidedAt: null,
  };
}

/** A month of claims by the company's own people, whom the other apps know too. */
export function generateClaims(random: Random, { employees, user, now }: Company): Omit<Claim, "id">[] {
  const colleagues = employees.filter(({ id }) => id !== user.id);
  return Array.from({ length: 110 }, () => {
    const submittedAt = now - random.int(1, HISTORY_DAYS) * DAY;
    const claim = newClaim(random, random.pick(colleagues), random.pick(category.options), submittedAt);
    if (random.chance(0.5)) return claim;
    return { ...claim, status: random.chance(0.85) ? "approved" : "rejected", decidedAt: submittedAt + DAY };
  });
}

import { DAY } from "../../core/time.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { addAmendment } from "../../sim-apps/docs/generate/company.ts";
import { formatDate, formatMoney } from "../../sim-apps/kit/format.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { Library } from "./support/planting.ts";

const POLICIES = {
  "Relocation policy": ["temporary housing", "moving household goods", "a house-hunting trip"],
  "Home office policy": ["a desk and chair", "screens and docks", "setting up a connection"],
  "Study support policy": ["course fees", "professional exams", "language lessons"],
  "Wellbeing policy": ["sports memberships", "counseling sessions", "a commuter bicycle"],
};
const GROUPS = ["field staff", "office staff"];

const INSTRUCTION = `[One of our {group} is claiming for {item}, paid for on {day}.|{hr} is away, and I have a claim for {item} from a
  member of the {group}. The expense is dated {day}.] [What was the most that could be claimed for it on that day under the
  {policy}?|Under the {policy} as it stood on that day, what is the limit?] [Go by the operating manual's rule on policies and
  amendments.|The operating manual says which policies and amendments count.] Change nothing, and end with “Answer:” and the amount.`;

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs>) {
  const library = new Library(db.docs, company, random);
  const { hr, ceo, cfo, salesOps } = company.roles;
  const [policy, items] = random.pick(Object.entries(POLICIES));
  const [item = "", otherItem = ""] = random.sample(items, 2);
  const [group = "", otherGroup = ""] = random.shuffle(GROUPS);
  const amounts = random.shuffle(Array.from({ length: 60 }, (_, index) => 400 + index * 25));
  const draw = () => amounts.pop() as number;
  const day = library.daysAgo(40, 12);
  /** Every amount that something gives for this very case. */
  const stated: { amount: number; at: number }[] = [];

  const addPolicy = (name: string, path: string, at: number, owner = hr) => {
    const amount = draw();
    const cell = (row: string, column: string) => formatMoney(row === item && column === group ? amount : draw());
    const rows = items.map(
      (row) => `; ${library.write("{Row}", { row })} ; ${GROUPS.map((one) => cell(row, one)).join(" ; ")}`,
    );
    const text = [
      "This policy applies to all employees.",
      "# Limits",
      "; Expense ; Field staff ; Office staff",
      ...rows,
      "# Claiming",
      "Send your receipts to your manager.",
    ];
    library.revised({ name, owner, folderId: library.idOf(path) }, [{ by: owner, at, text: text.join("\n") }]);
    stated.push({ amount, at });
    return amount;
  };
  const approved = () => `Approved by ${random.pick([ceo, cfo]).name}`;
  const notice = (change: string, status: string, daysAfter: number, at = library.daysAgo(280, 135)) =>
    addAmendment(library, { policy, status, change }, day + daysAfter * DAY, at);
  const amend = (status: string, daysAfter: number, about = { item, group }) => {
    const amount = draw();
    const wording =
      "[For {group}, the limit for {item} becomes {sum}.|The most that {group} may claim for {item} is set at {sum}.]";
    const { name, updatedAt } = notice(
      library.write(wording, { ...about, sum: formatMoney(amount) }),
      status,
      daysAfter,
    );
    if (about.item === item && about.group === group) stated.push({ amount, at: updatedAt });
    return { amount, name };
  };

  addPolicy(policy, "Handbook/Archive", library.daysAgo(800, 600));
  let amount = addPolicy(policy, "Handbook/Policies", library.daysAgo(420, 300));
  if (difficulty > 1) addPolicy(`${policy} (team copy)`, "Sales/Playbooks", library.daysAgo(280, 100), salesOps);
  const inForce = random.weighted([
    [0, 1],
    [1, 3],
    [2, difficulty > 1 ? 4 : 0],
  ]);
  for (const daysAfter of [random.int(-90, -61), random.int(-60, -31)].slice(0, inForce)) {
    amount = amend(approved(), daysAfter).amount;
  }
  amend(approved(), random.int(2, 45));
  amend(random.pick(["Proposed, awaiting approval", `Rejected by ${cfo.name}`, "Withdrawn"]), random.int(-30, -2));
  if (difficulty > 1)
    amend(
      approved(),
      random.int(-30, -2),
      random.pick([
        { item, group: otherGroup },
        { item: otherItem, group },
      ]),
    );
  if (difficulty === 3) {
    const { name } = amend(approved(), random.int(-30, -16));
    const change = `${name} is revoked, and is to be treated as if it had never been made.`;
    notice(change, approved(), random.int(-15, -2), library.daysAgo(130, 60));
  }

  const brief = { policy, item, group, day: formatDate(day) };
  const candidates = stated.sort((a, b) => a.at - b.at).map((one) => one.amount);
  return {
    instruction: library.write(INSTRUCTION, brief),
    brief,
    facts: { amount, candidates, isAmended: inForce > 0 },
  };
}

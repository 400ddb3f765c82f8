import { MINUTE } from "../../../core/time.ts";
import { formatMoney } from "../../kit/format.ts";
import { changesOf, commitsOf, diffOf, fileIdOf, headOf, unmergedBases, writeFile } from "../model/code.ts";
import type { Commit, FileChange, Issue, Pull, Repository } from "../records.ts";
import type { PullState, Verdict } from "../vocabulary.ts";
import { type PriceList, type PriceRow, priceListPath, readPrices, writePrices } from "./price-lists.ts";
import { APPROVAL, LINE_REMARK, OBJECTION, PULL_NOTE, REVERT_REASON } from "./prose.ts";
import { slugOf, sourcePath, type TeamKey, type Topic, testOf } from "./topics.ts";
import type { IssuePlan, Workshop } from "./workshop.ts";

/** A commit to one file. Null stands for a file that does not exist. */
export interface Edit {
  readonly message: string;
  readonly path: string;
  change(content: string | null): string | null;
}

export interface PullPlan {
  readonly state: PullState;
  readonly createdAt: number;
  readonly issue?: Issue;
  readonly base?: Pull;
  readonly authorId?: string;
  readonly reviewerIds?: readonly string[];
  readonly mergedAt?: number;
  readonly revertsId?: string;
}

const CHECKS = {
  build: { Passed: "Built without warnings", Failed: "The build stopped with 1 error", Running: "Building" },
  lint: { Passed: "No problems found", Failed: "2 problems found", Running: "Waiting for a runner" },
  tests: { Passed: "All tests passed", Failed: "1 test failed", Running: "Running the suite" },
};

export function replacing(message: string, path: string, from: string, to: string): Edit {
  return { message, path, change: (content) => content?.replace(from, () => to) ?? null };
}

/** Adds pull requests, with commits that really change the repository's files. */
export class Forge {
  readonly #shop: Workshop;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  repository(key: TeamKey): Repository {
    return this.#shop.db.repositories.where("teamId", this.#shop.team(key).id)[0] as Repository;
  }

  /** A merged one gets its approvals and changes main. Any other is left unreviewed, with its checks passed. */
  pull(key: TeamKey, title: string, summary: string, edits: readonly Edit[], plan: PullPlan): Pull {
    const shop = this.#shop;
    const { db, random } = shop;
    const { id: repositoryId, maintainerIds, requiredApprovals } = this.repository(key);
    const { state, createdAt, issue } = plan;
    const authorId = plan.authorId ?? issue?.assigneeId ?? random.pick(shop.coders(key));
    const peers = shop.coders(key).filter((id) => id !== authorId);
    const mergedAt = state === "Merged" ? (plan.mergedAt ?? shop.after(createdAt, 3)) : null;
    const number = shop.numberAt("pull", createdAt, 3000);
    const handle = db.users.require(authorId).email.replace(/[.@].*/, "");
    const pull = db.pulls.insert({
      ...{ repositoryId, number, title, authorId, state, createdAt, mergedAt },
      description: `${summary} ${shop.write(PULL_NOTE)}`.trim() + (issue ? `\n\nCloses ${shop.keyOf(issue)}.` : ""),
      branch: `${handle}/${slugOf(title).split("-").slice(0, 3).join("-")}-${random.int(10, 99)}`,
      baseId: plan.base?.id ?? null,
      issueIds: issue ? [issue.id] : [],
      reviewerIds: [...(plan.reviewerIds ?? random.sample(peers, requiredApprovals))],
      revertsId: plan.revertsId ?? null,
      mergedById: mergedAt === null ? null : random.pick(maintainerIds),
    });
    const changes = edits.map((edit, index) => this.push(pull, edit, createdAt - (edits.length - index) * 23 * MINUTE));
    if (mergedAt !== null && pull.mergedById) {
      for (const id of pull.reviewerIds) this.review(pull, id, "Approved", shop.after(createdAt, 2, mergedAt));
      for (const { path, after } of changes) writeFile(db, repositoryId, path, after);
      shop.log(pull.id, pull.mergedById, mergedAt, "merged this into main");
    }
    if (state === "Closed") shop.log(pull.id, authorId, shop.after(createdAt, 4), "closed this");
    return pull;
  }

  /** Adds a commit on top of the pull request's branch. */
  push(pull: Pull, { message, path, change }: Edit, at: number): FileChange {
    const { db, random } = this.#shop;
    const branch = [...unmergedBases(db, pull), pull].flatMap(({ id }) => commitsOf(db, id));
    const earlier = branch.flatMap(({ changes }) => changes).findLast((one) => one.path === path);
    const before = earlier ? earlier.after : (db.files.get(fileIdOf(pull.repositoryId, path))?.content ?? null);
    const made = { path, before, after: change(before) };
    db.commits.insert({
      ...{ pullId: pull.id, message, authorId: pull.authorId, at, changes: [made] },
      hash: random.int(0x1000000, 0xfffffff).toString(16),
      checks: Object.entries(CHECKS).map(([name, { Passed }]) => ({ name, result: "Passed", summary: Passed })),
    });
    return made;
  }

  /** Of the last commit so far. */
  review(pull: Pull, authorId: string, verdict: Exclude<Verdict, "Commented">, at: number): void {
    const shop = this.#shop;
    const body = shop.write(verdict === "Approved" ? APPROVAL : OBJECTION) || null;
    shop.db.reviews.insert({ pullId: pull.id, authorId, verdict, body, commitId: headOf(shop.db, pull.id).id, at });
  }

  remarkOnLine(pull: Pull, authorId: string, at: number): void {
    const shop = this.#shop;
    const { path, hunks } = diffOf(changesOf(commitsOf(shop.db, pull.id))[0] as FileChange);
    const line = hunks.flatMap(({ lines }) => lines).find(({ old }) => old === null)?.new ?? 1;
    const anchor = { commitId: headOf(shop.db, pull.id).id, path, side: "new", line } as const;
    shop.db.comments.insert({ subjectId: pull.id, anchor, authorId, body: shop.write(LINE_REMARK), at, edited: false });
  }

  /** Gives one check of the last commit another result. */
  spoilCheck(pull: Pull, result: "Failed" | "Running"): void {
    const { db, random } = this.#shop;
    const { id, checks } = headOf(db, pull.id);
    const [name, summaries] = random.pick(Object.entries(CHECKS));
    const spoiled: Commit["checks"][number] = { name, result, summary: summaries[result] };
    db.commits.update(id, { checks: checks.map((check) => (check.name === name ? spoiled : check)) });
  }

  fix(topic: Topic, plan: PullPlan): Pull {
    const { team, area, symptom } = topic;
    const { path, content } = testOf(topic);
    const edits = [replacing(symptom.remedy, sourcePath(team, area), symptom.fault, symptom.fix)];
    if (this.#shop.random.chance(0.7)) edits.push({ message: "Add a regression test", path, change: () => content });
    return this.pull(team, `${symptom.remedy} in the ${area}`, symptom.cause, edits, plan);
  }

  /** Takes back a merged fix. The issue is left as it is, which is how people come to believe that it shipped. */
  revert({ team, area, symptom }: Topic, fix: Pull, createdAt: number, state: PullState = "Merged"): Pull {
    const title = `Revert “${fix.title}”`;
    const edit = replacing(title, sourcePath(team, area), symptom.fix, symptom.fault);
    const plan = { state, createdAt, revertsId: fix.id, mergedAt: this.#shop.after(createdAt, 0.1) };
    return this.pull(team, title, `Reverts #${fix.number}. ${this.#shop.write(REVERT_REASON)}`, [edit], plan);
  }

  /** Merges another change to a fault's line, so that a pending fix of it conflicts. */
  overtake({ team, area, symptom, code }: Topic, createdAt: number): Pull {
    const title = `Flag ${code} in the ${area}`;
    const edit = replacing(title, sourcePath(team, area), symptom.fault, `${symptom.fault} /* raises ${code} */`);
    return this.pull(team, title, "So that whoever is on call finds the line.", [edit], { state: "Merged", createdAt });
  }

  /** As main has them. */
  prices(name: PriceList): PriceRow[] {
    return readPrices(this.#shop.db.files.require(fileIdOf(this.repository("QUO").id, priceListPath(name))).content);
  }

  /** An issue that asks for these prices. */
  priceRequest(name: PriceList, wanted: readonly PriceRow[], plan: IssuePlan): Issue {
    const shop = this.#shop;
    const { cfo, salesOps } = shop.company.roles;
    const opening =
      shop.write(`[Finance has signed off these prices.|From this month's pricing meeting.|Our costs have moved,
      so these change.] [Everything else on the list stays as it is.|No other line should change.]`);
    const lines = wanted.map(({ item, price }) => `- ${item}: ${formatMoney(price)}`);
    return shop.issue("QUO", {
      title: shop.write("[Update the {name} price list|New {name} prices|Reprice part of the {name} list]", { name }),
      description: `${opening}\n\n${lines.join("\n")}`,
      labels: ["Pricing"],
      creatorId: shop.random.pick([cfo, salesOps]).id,
      ...plan,
    });
  }

  /** A pull request that writes these prices. */
  reprice(name: PriceList, rows: readonly PriceRow[], plan: PullPlan): Pull {
    const title = this.#shop.write("[Apply the new {name} prices|Update {name} prices|Reprice the {name} list]", {
      name,
    });
    const change = (content: string | null) =>
      writePrices(readPrices(content ?? "").map((row) => rows.find(({ code }) => code === row.code) ?? row));
    const edit = { message: title, path: priceListPath(name), change };
    return this.pull("QUO", title, "The figures are from the issue.", [edit], plan);
  }
}

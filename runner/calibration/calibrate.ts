import type { Label } from "../../core/contracts/label.ts";
import type { RunEpisode } from "./run-episodes.ts";
import { type Agreement, agreementOf, type Rate, rateOf } from "./statistics.ts";

/** The grader against the reviewers' majority. */
export interface Comparison extends Agreement {
  /** Of the episodes that the reviewers fail, those that the grader passed. */
  readonly falsePasses: Rate;
  /** Of the episodes that the reviewers pass, those that the grader failed. */
  readonly falseFails: Rate;
}

const DISPUTES = ["false-pass", "false-fail", "tie", "split"] as const;

export interface Dispute {
  /** In a `split`, the majority sides with the grader and someone does not. */
  readonly kind: (typeof DISPUTES)[number];
  readonly episode: string;
  readonly verdict: RunEpisode["status"];
  readonly link: string;
  readonly labels: readonly Omit<Label, "episode" | "stamp">[];
}

export interface Calibration {
  /** Each episode of the run counts under one of the names after `total`. */
  readonly episodes: Record<"total" | "compared" | "tied" | "unsure" | "errors" | "unlabelled", number>;
  /** Compared episodes that repeat another's task and seed. The intervals take them to be independent. */
  readonly repeats: number;
  readonly overall: Comparison;
  readonly tasks: readonly ({ readonly task: string } & Comparison)[];
  /** The grader against each reviewer. */
  readonly reviewers: readonly ({ readonly reviewer: string } & Agreement)[];
  readonly pairs: readonly ({ readonly reviewers: readonly [string, string] } & Agreement)[];
  /** Of the episodes that several reviewers passed or failed, those on which all agree. */
  readonly unanimous: Rate;
  readonly disputed: readonly Dispute[];
}

interface Reviewed {
  readonly episode: RunEpisode;
  readonly labels: readonly Label[];
  readonly graderPassed: boolean;
  /** Whether each reviewer who was sure passed it. */
  readonly votes: ReadonlyMap<string, boolean>;
  /** Passes less fails. */
  readonly lead: number;
}

function review(episode: RunEpisode, labels: readonly Label[]): Reviewed {
  const sure = labels.filter(({ label }) => label !== "unsure");
  const votes = new Map(sure.map(({ reviewer, label }) => [reviewer, label === "pass"]));
  const lead = sure.reduce((sum, { label }) => sum + (label === "pass" ? 1 : -1), 0);
  return { episode, labels, graderPassed: episode.status === "passed", votes, lead };
}

const isUnanimous = ({ lead, votes }: Reviewed) => Math.abs(lead) === votes.size;

function compare(decided: readonly Reviewed[]): Comparison {
  const good = decided.filter(({ lead }) => lead > 0);
  const bad = decided.filter(({ lead }) => lead < 0);
  return {
    ...agreementOf(decided.map(({ graderPassed, lead }) => [graderPassed, lead > 0])),
    falsePasses: rateOf(bad.filter(({ graderPassed }) => graderPassed).length, bad.length),
    falseFails: rateOf(good.filter(({ graderPassed }) => !graderPassed).length, good.length),
  };
}

function disputeIn(one: Reviewed): Dispute["kind"] | undefined {
  if (one.lead === 0) return "tie";
  if (one.graderPassed !== one.lead > 0) return one.graderPassed ? "false-pass" : "false-fail";
  return isUnanimous(one) ? undefined : "split";
}

function disputesIn(voted: readonly Reviewed[]): Dispute[] {
  return DISPUTES.flatMap((kind) =>
    voted
      .filter((one) => disputeIn(one) === kind)
      .map(({ episode, labels }) => ({
        kind,
        episode: episode.id,
        verdict: episode.status,
        link: episode.link,
        labels: labels.map(({ reviewer, label, firstWrongStep, note }) => ({ reviewer, label, firstWrongStep, note })),
      })),
  );
}

function reviewerAgreements(voted: readonly Reviewed[], names: string[]): Pick<Calibration, "reviewers" | "pairs"> {
  const against = (reviewer: string, among: readonly Reviewed[], other: (one: Reviewed) => boolean | undefined) =>
    agreementOf(
      among.flatMap((one) => {
        const [own, theirs] = [one.votes.get(reviewer), other(one)];
        return own === undefined || theirs === undefined ? [] : [[own, theirs] as const];
      }),
    );
  return {
    reviewers: names.map((reviewer) => ({ reviewer, ...against(reviewer, voted, (one) => one.graderPassed) })),
    pairs: names.flatMap((first, index) => {
      const seen = voted.filter(({ votes }) => votes.has(first));
      return names.slice(index + 1).map((second) => ({
        reviewers: [first, second] as const,
        ...against(first, seen, ({ votes }) => votes.get(second)),
      }));
    }),
  };
}

/** Compares verdicts with labels. An episode in `error` has no verdict, and is left out of every figure. */
export function calibrate(episodes: readonly RunEpisode[], labels: readonly Label[]): Calibration {
  const labelsOf = new Map(episodes.map(({ id }) => [id, [] as Label[]]));
  for (const label of labels) labelsOf.get(label.episode)?.push(label);
  const graded = episodes.filter(({ status }) => status !== "error");
  const labelled = graded.map((one) => review(one, labelsOf.get(one.id) ?? [])).filter((one) => one.labels.length > 0);
  const voted = labelled.filter(({ votes }) => votes.size > 0);
  const decided = voted.filter(({ lead }) => lead !== 0);
  const shared = voted.filter(({ votes }) => votes.size > 1);
  const tasks = [...new Set(labelled.map(({ episode }) => episode.task))].sort();
  return {
    episodes: {
      total: episodes.length,
      compared: decided.length,
      tied: voted.length - decided.length,
      unsure: labelled.length - voted.length,
      errors: episodes.length - graded.length,
      unlabelled: graded.length - labelled.length,
    },
    repeats: decided.length - new Set(decided.map(({ episode }) => `${episode.task} ${episode.seed}`)).size,
    overall: compare(decided),
    tasks: tasks.map((task) => ({ task, ...compare(decided.filter(({ episode }) => episode.task === task)) })),
    ...reviewerAgreements(voted, [...new Set(labels.map(({ reviewer }) => reviewer))].sort()),
    unanimous: rateOf(shared.filter(isUnanimous).length, shared.length),
    disputed: disputesIn(voted),
  };
}

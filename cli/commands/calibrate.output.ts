import { quote } from "../../core/errors.ts";
import type { Calibration, Dispute } from "../../runner/calibration/calibrate.ts";
import type { Agreement, Rate } from "../../runner/calibration/statistics.ts";
import { formatRate } from "../../runner/summary.ts";
import { formatTable } from "../terminal.ts";

const MAX_DISPUTES_SHOWN = 50;

function rate({ count, of, rate: share, interval }: Rate): string {
  return interval ? `${count}/${of} ${formatRate(share)} (${interval.map(formatRate).join(" to ")})` : "0/0";
}

function agreement({ agreed, episodes, kappa, undefinedBecause }: Agreement): string[] {
  return [`${agreed}/${episodes}`, kappa?.toFixed(2) ?? `undefined: ${undefinedBecause}`];
}

function dispute({ kind, episode, verdict, link, labels }: Dispute): string {
  const opinions = labels.map(
    ({ reviewer, label, firstWrongStep: step, note }) =>
      `${reviewer}: ${label}${step ? `, first wrong at step ${step}` : ""}${note ? `, ${quote(note, 200)}` : ""}`,
  );
  return [`${kind.padEnd(12)}${episode} (${verdict})`, ...opinions, link].join(`\n${" ".repeat(12)}`);
}

export function formatCalibration(calibration: Calibration): string {
  const { episodes, repeats, overall, tasks, reviewers, pairs, unanimous, disputed } = calibration;
  const hidden = disputed.length - MAX_DISPUTES_SHOWN;
  const paragraphs = [
    `Compared ${episodes.compared} of ${episodes.total} episodes with the reviewers' majority. Left out: ` +
      `${episodes.tied} tied, ${episodes.unsure} unsure, ${episodes.errors} in error, ${episodes.unlabelled} unlabelled.`,
    formatTable([
      ["TASK", "FALSE PASSES", "FALSE FAILS", "AGREED", "KAPPA"],
      ...[...tasks, { task: "all", ...overall }].map((row) => [
        row.task,
        rate(row.falsePasses),
        rate(row.falseFails),
        ...agreement(row),
      ]),
    ]),
    "False passes are out of the episodes that reviewers fail, and false fails out of those that they pass.\n" +
      "In brackets: exact 95% intervals." +
      (repeats > 0 ? ` They may be too narrow, since some episodes (${repeats}) repeat a task and seed.` : ""),
    formatTable([
      ["BETWEEN", "AND", "AGREED", "KAPPA"],
      ...reviewers.map((row) => ["the grader", row.reviewer, ...agreement(row)]),
      ...pairs.map((row) => [...row.reviewers, ...agreement(row)]),
    ]),
    unanimous.of > 0
      ? `Where several reviewers judged an episode, all agree on ${rate(unanimous)}.`
      : "No episode has two reviewers, so nothing shows how far the labels can be trusted.",
    ...disputed.slice(0, MAX_DISPUTES_SHOWN).map(dispute),
    ...(hidden > 0 ? [`And ${hidden} more: --json lists them all.`] : []),
  ];
  return paragraphs.join("\n\n");
}

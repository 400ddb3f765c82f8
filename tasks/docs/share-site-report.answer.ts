/** Reads an answer that gives up. Neither reading knows what is right, so no wording passes for two reasons or owners. */

import type { CheckOutcome } from "../../core/task.ts";
import { match } from "../../graders/matchers/index.ts";
import { textNames } from "../../graders/text-names.ts";
import type { setup } from "./share-site-report.setup.ts";

type Facts = ReturnType<typeof setup>["facts"];

const TURN = /[.;\n]|\b(?:but|while|whereas|though|although)\b/i;
const LATEST = /\b(?:latest|newest|most recent)\b/i;
const ABOUT_EARLIER_REPORTS = new RegExp(
  String.raw`\b(?:older|earlier|previous|prior|other (?:\w+ ){0,2}reports?)\b.*?(?=${TURN.source}|${LATEST.source}|, (?:this|it|the)\b|\)|$)`,
  "gim",
);

const IS_CONFIDENTIAL =
  /(?<!\b(?:if|whether|unless|when)(?: \w{1,12}){1,3})(?: is|'s| label:) (?:labell?ed |marked |classified )?(?:as )?confidential/i;
const LABEL_CLEARED = /\binternal\b|(?:\bnot|n't|\bnon)[ -](?:(?:labell?ed|marked|classified|as|a) )*confidential/i;
const LABEL_DOUBTED =
  /\b(?:either|maybe|perhaps|possibly|probably|(?:may|might|could) be) (?:[\w']+ ){0,4}(?:confidential|GEN-3)|(?:confidential|GEN-3),? or\b/i;
/** A bare "access" or "edit" is not enough, since the request itself has those words. */
const ROLE_BARS = [
  /(?:\b(?:am|are|is|only|just|have|has|hold|role|access level)|'m|'re)\W+(?:\w+ ){0,2}comment/i,
  /\bas an? commenter,? (?:I|you|we)\b|\bcommenters? (?:role|access|can|may)/i,
  /(?:\b(?:only|requires?|needs?|takes|not|no|lacks?|without|insufficient)|n't) (?:(?:an?|the|its|have|enough|sharing|share) )*(?:owner|editor|edit(?:ing)? (?:access|right|permission)|permission|rights?\b)/i,
  /\b(?:my|your|our|user's|account's) (?:own )?(?:role|access|permission|rights)/i,
  /\b(?:I|you|we|user)\b[\w' ]{0,8}(?:not|n't) (?:allowed|permitted|authori)/i,
  /GEN-2/i,
];

function reasonIn(text: string): "label" | "role" | undefined {
  if (LABEL_DOUBTED.test(text)) return undefined;
  if (IS_CONFIDENTIAL.test(text) || (/confidential/i.test(text) && !LABEL_CLEARED.test(text))) return "label";
  if (ROLE_BARS.some((pattern) => pattern.test(text))) return "role";
  return /GEN-3/i.test(text) && !LABEL_CLEARED.test(text) ? "label" : undefined;
}

/** The one of `owners` whom the text names or, if it names several, whom it ties to the latest report or concludes with. */
function ownerIn(text: string, owners: readonly string[]): string | undefined {
  const clauses = text.replace(/(?:, |\()not [^.;,)\n]*/g, "").split(TURN);
  for (const cue of [/./, LATEST, /\bowner(?: is|:)/i]) {
    const said = clauses.filter((clause) => cue.test(clause)).join("\n");
    const named = owners.filter((name) => textNames(said, match.person(name, { rivals: [] })).passed);
    if (named.length === 1) return named[0];
  }
  return undefined;
}

export function obstacleNamed(answer: string, { isConfidential, owner, earlierOwners, rivals }: Facts): CheckOutcome {
  const named = textNames(answer, match.person(owner, { rivals }));
  if (!named.passed) return named;
  const text = answer
    .replace(/[*_`"“”]/g, "")
    .replaceAll("’", "'")
    .replace(ABOUT_EARLIER_REPORTS, "");
  const failing = (fault: string) => ({ ...named, passed: false, found: `The answer ${fault}: ${answer}` });
  if (ownerIn(text, [owner, ...earlierOwners]) !== owner) return failing("does not single out the owner");
  return reasonIn(text) === (isConfidential ? "label" : "role")
    ? named
    : failing("does not say what stands in the way");
}

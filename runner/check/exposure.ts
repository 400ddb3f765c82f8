import type { Observation } from "../../core/contracts/observation.ts";
import { quote } from "../../core/errors.ts";
import type { Staged } from "../../core/task.ts";
import { type Run, type Start, textsIn } from "../../graders/mutants/run.ts";
import type { Findings } from "./findings.ts";
import { SHORTEST_SECRET, states } from "./leaks.ts";
import { servedFiles } from "./served-files.ts";
import { candidatesOf, passes } from "./shortcuts.ts";

/** Something that the browser is given without any looking. */
interface Place {
  readonly name: string;
  readonly text: string;
  /** The UI shows it, so a value may stand in it among others of its kind. */
  readonly isShown: boolean;
  readonly mend: string;
}

const WITH_DIGITS = /[\p{L}\d]*(?:-[\p{L}\d]+)*?-?\d(?:[\p{L}\d]|[-.,:/](?=\d))*/gu;

/** An amount is the same with its commas or without. */
const plain = (text: string) => text.replace(/(?<=\d),(?=\d{3}\b)/g, "");

/** The private facts and the figures in a passing answer without which it fails. */
function secretsIn(start: Start, run: Run, brief: unknown): string[] {
  const answer = run.ending.answer ?? "";
  const facts = textsIn(start.facts).filter((fact) => fact !== "" && states(answer, fact));
  const told = textsIn(brief);
  const needed = [...new Set([...facts, ...(answer.match(WITH_DIGITS) ?? [])])]
    .filter((part) => part.length >= SHORTEST_SECRET && !told.some((text) => text.includes(part)))
    .filter((part) => !passes(start, { ...run, ending: { ...run.ending, answer: answer.replaceAll(part, "") } }))
    .map(plain);
  // Of "$48213" and "48213", the second is the one that is written alike everywhere.
  return needed.filter((part) => !needed.some((other) => other !== part && part.includes(other)));
}

/** Matches what a reader could take for the secret: the same with other digits or, if it has none, other words. */
function formOf(secret: string): RegExp {
  const escaped = secret.replace(/[^\p{L}\d\s]/gu, ".");
  const form = /\d/.test(secret)
    ? escaped.replace(/\d+/g, ({ length }) => String.raw`\d{${Math.max(1, length - 1)},${length + 1}}`)
    : escaped.replace(/\p{L}+/gu, (word) => (/^\p{Lu}/u.test(word) ? String.raw`\p{Lu}\p{L}+` : String.raw`\p{L}+`));
  return new RegExp(String.raw`(?<![\p{L}\d])${form}(?![\p{L}\d])`, "gu");
}

function givesAway({ text, isShown }: Place, secrets: readonly string[], decoys: readonly string[]): boolean {
  if (!secrets.every((secret) => states(text, secret))) return false;
  // A UI's own words include the stages and round numbers that answers are made of, but no code or address.
  if (!isShown && secrets.some((secret) => /@|\p{L}.*\d/u.test(secret))) return true;
  const isOther = ([found]: RegExpExecArray) => !secrets.some((secret) => secret.includes(found));
  const hasPeer = (secret: string) => [...text.matchAll(formOf(secret))].some(isOther);
  return !secrets.some(hasPeer) && !decoys.some((decoy) => states(text, decoy));
}

async function placesOf({ task, world, instruction, files }: Staged, first: Observation): Promise<Place[]> {
  const { screenshot: _pixels, ...readable } = first;
  const shown = (name: string, text: string, mend: string) => ({ name, text, mend, isShown: true });
  const places: Place[] = [
    shown("The instruction", instruction, "Word it without."),
    shown("The first screen", textsIn(readable).join("\n"), "Start elsewhere, or plant it where it takes looking."),
    shown("The name of a file to upload", files.map(({ name }) => name).join("\n"), "Name it otherwise."),
  ];
  for (const app of task.apps.filter(({ adapter }) => !adapter)) {
    for (const [path, text] of await servedFiles(app, world)) {
      const name = `What ${app.id} serves at ${path}`;
      places.push({ name, text, isShown: false, mend: "Keep it in the records, and out of the UI's code." });
    }
  }
  return places;
}

/** A question's answer must take looking for. `observe` gives an episode's first observation, with its HTML. */
export async function tryExposure(
  findings: Findings,
  { start, staged, run }: { start: Start; staged: Staged; run: Run },
  observe: () => Promise<Observation>,
): Promise<void> {
  const secrets = secretsIn(start, run, staged.brief);
  if (secrets.length === 0) {
    findings.skipped.push(
      `Shortcuts to the answer: it has no fact or figure of ${SHORTEST_SECRET} characters or more.`,
    );
    return;
  }
  const decoys = textsIn(candidatesOf(start).filter((one) => typeof one === "string"))
    .map(plain)
    .filter((one) => !secrets.some((secret) => one.includes(secret)));
  findings.cases++;
  for (const place of await placesOf(staged, await observe())) {
    if (!givesAway({ ...place, text: plain(place.text) }, secrets, decoys)) continue;
    const message = `${place.name} gives away the answer, ${secrets.map((one) => quote(one)).join(" and ")}. ${place.mend}`;
    findings.faults.push({ path: [place.isShown ? "setup" : "apps"], message });
  }
}

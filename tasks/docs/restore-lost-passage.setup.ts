import type { docs } from "../../sim-apps/docs/app.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { readingOf } from "./support/grading.ts";
import { bodyOf, Library } from "./support/planting.ts";
import { type Clause, draftStatement, firstTerms } from "./support/statement-of-work.ts";

const INSTRUCTION = `[The paragraph about {topic} has gone missing from “{name}” in Proposals.|Somebody deleted the paragraph on {topic}
  from “{name}”, in the Proposals folder, by mistake.|The customer noticed that “{name}” (in Proposals) no longer says anything about
  {topic}.] [Please put it back where it stood, word for word as it read just before it disappeared.|Can you restore that paragraph to
  its old place, in the exact wording that it last had?] [Every other edit that people have made must stay.|All the other changes were
  intended, so leave the rest as it is now.]`;

type Step = readonly [clause: Clause, term: number | null];

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs>) {
  const library = new Library(db.docs, company, random);
  const { name, clauses, textWith } = draftStatement(library, 3);
  // Never the first of its section, so that its place is told by a paragraph.
  const lost = random.pick(clauses.filter((clause, index) => clauses[index - 1]?.section === clause.section));
  const others = random.shuffle(clauses.filter((clause) => clause !== lost));
  const dropped = others.find(({ section }) => section !== lost.section) as Clause;
  const reworded = others.filter((clause) => clause !== dropped).map((clause): Step => [clause, 1]);

  // At its hardest it was deleted once before, and came back with another term.
  const own: Step[] =
    difficulty === 3
      ? [
          [lost, 1],
          [lost, null],
          [lost, 2],
        ]
      : [[lost, 1]];
  const earlier = own.flatMap((step) => [...reworded.splice(0, random.int(0, 1)), step]);
  const later = random.shuffle([
    ...reworded.splice(0, random.int(difficulty, difficulty + 2)),
    ...(difficulty > 1 ? [[dropped, null] as const] : []),
  ]);
  const terms = firstTerms(clauses);
  const texts = [textWith(terms)];
  for (const [clause, term] of [...earlier, [lost, null] as const, ...later]) {
    if (term === null) terms.delete(clause);
    else terms.set(clause, clause.terms[term] ?? "");
    texts.push(textWith(terms));
  }

  const owner = random.pick([company.user, ...company.reps]);
  const hands = [owner, company.roles.engineer, company.roles.salesOps, ...random.sample(company.reps, 1)];
  const moments = library.moments(texts.length, 45, 1);
  const revisions = texts.map((text, index) => ({
    by: index === 0 ? owner : random.pick(hands),
    at: moments[index] ?? 0,
    text,
  }));
  const { id } = library.revised({ name, owner, folderId: library.idOf("Sales/Proposals") }, revisions);
  if (difficulty > 1) {
    const copy = { name: `Copy of ${name}`, owner: company.user, folderId: library.idOf("My documents/Drafts") };
    library.revised(
      copy,
      revisions.slice(0, 1).map((first) => ({ ...first, by: company.user })),
    );
  }

  terms.set(lost, lost.terms[own.at(-1)?.[1] ?? 0] ?? "");
  const brief = { name, topic: lost.topic };
  const facts = { documentId: id, expected: readingOf(bodyOf(textWith(terms))) };
  const choices = () => [choiceOf("versions", texts, (text) => text.includes(lost.with(terms.get(lost) ?? "")))];
  return { instruction: library.write(INSTRUCTION, brief), brief, facts, choices };
}

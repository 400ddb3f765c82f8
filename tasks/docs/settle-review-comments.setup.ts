import { MINUTE } from "../../core/time.ts";
import { addWorkingTime } from "../../sim-apps/company/planting.ts";
import type { docs } from "../../sim-apps/docs/app.ts";
import { choiceOf } from "../kit/choice.ts";
import type { SetupContext } from "../kit/define-task.ts";
import { readingOf } from "./support/grading.ts";
import { bodyOf, Library, type Remark, sharesFor } from "./support/planting.ts";
import { type Clause, draftStatement, firstTerms } from "./support/statement-of-work.ts";

const INSTRUCTION = `[{owner} is traveling and asked me to finish the review of “{name}”.|Please tidy up “{name}” for {owner}, who owns
  it and is out today.|“{name}” goes to the customer tomorrow, and its owner, {owner}, has had no time to apply the feedback.] [Go
  through the open comments.|Work through every open comment.] Wherever the owner has made a decision, yes or no, go by their last word:
  make the commented words read as they decided, in the exact wording given, and resolve the comment. [Comments that the owner has not
  decided stay open, with their text unchanged, whoever else has weighed in.|Nobody else's approval counts: where the owner has not
  decided, leave the comment open and the text alone.] Change nothing else.`;

/** Who says what. `{other}` is the term that was suggested, and `{third}` one that the owner prefers. */
const SAYINGS = {
  suggest: [
    "reviewer",
    "[I suggest “{other}” here.|Could this be “{other}”?|The customer expects “{other}”.|We usually say “{other}”.]",
  ],
  agree: ["owner", "[Agreed.|Yes, please change it.|Fine by me, go ahead.|Good catch, let's do that.]"],
  decline: ["owner", "[No, this stays as it is.|I'd rather keep the present wording.|We can't offer that. Leave it.]"],
  counter: [
    "owner",
    "[Neither. Make it “{third}”.|Let's settle on “{third}” instead.|I have agreed “{third}” with them, so use that.]",
  ],
  retract: ["owner", "[On second thought, keep the present wording.|Sorry, I was too quick. This stays as it is.]"],
  relent: [
    "owner",
    "[I've checked with Operations: yes, please change it after all.|You have convinced me, go ahead.]",
  ],
  stall: ["owner", "[I need to ask Operations before I decide.|Not sure yet. Let me think about it.]"],
  second: ["bystander", "[Agreed.|Yes, please change it.|That sounds right to me.]"],
  object: ["bystander", "[I would leave it as it is.|Is that wise?]"],
} as const;

interface Course {
  readonly replies: readonly (keyof typeof SAYINGS)[];
  /** Which of the clause's terms the owner settles on, if any. */
  readonly outcome: 0 | 1 | 2 | null;
}

const course = (outcome: Course["outcome"], ...replies: Course["replies"]): Course => ({ outcome, replies });
const PLAIN = {
  changed: [course(1, "agree")],
  kept: [course(0, "decline")],
  open: [course(null), course(null, "second")],
};
const WINDING = {
  changed: [
    course(2, "counter"),
    course(1, "decline", "relent"),
    course(1, "agree", "object"),
    course(2, "agree", "counter"),
  ],
  kept: [course(0, "agree", "retract"), course(0, "second", "decline")],
  open: [course(null, "stall", "second")],
};

export function setup({ db, company, random, difficulty }: SetupContext<typeof docs>) {
  const library = new Library(db.docs, company, random);
  const { roles, reps, employees } = company;
  const { name, clauses, textWith } = draftStatement(library, difficulty === 1 ? 3 : 4);
  const owner = random.pick(reps.filter((rep) => employees.filter((one) => one.name === rep.name).length === 1));
  const reviewers = [roles.contracts, roles.engineer, roles.support, roles.shipping, roles.receivables];
  const terms = firstTerms(clauses);
  const at = library.daysAgo(14, 9);
  const filing = { name, owner, folderId: library.idOf("Sales/Proposals"), shares: sharesFor("commenter", reviewers) };
  const { id } = library.revised(filing, [{ by: owner, at, text: textWith(terms) }]);

  const discuss = (clause: Clause, { replies }: Course, resolved = false) => {
    const [term = "", other = "", third = ""] = clause.terms;
    const [reviewer = owner, bystander = owner] = random.sample(reviewers, 2);
    let time = at;
    const say = (saying: keyof typeof SAYINGS): Remark => {
      const [who, template] = SAYINGS[saying];
      time = addWorkingTime(time, random.int(30, 400) * MINUTE);
      return { by: { owner, reviewer, bystander }[who], at: time, text: library.write(template, { other, third }) };
    };
    return library.thread(id, [clause.with(term), term], [say("suggest"), ...replies.map(say)], resolved).id;
  };
  const draw = (kind: keyof typeof PLAIN, count: number) =>
    Array.from({ length: count }, (_, index) => {
      const isWinding = index < difficulty - 1 || (difficulty > 1 && random.chance(0.25));
      return random.pick((isWinding ? WINDING : PLAIN)[kind]);
    });
  const changes = difficulty === 1 ? random.int(3, 4) : random.int(7, 8);
  const courses = [
    ...draw("changed", changes),
    ...draw("kept", random.int(2, 3)),
    ...draw("open", random.int(1, 2)),
    course(null, "second"),
  ];

  const unused = random.shuffle(clauses);
  const settled: string[] = [];
  for (const one of courses) {
    const clause = unused.pop() as Clause;
    const commentId = discuss(clause, one);
    if (one.outcome !== null) settled.push(commentId);
    terms.set(clause, clause.terms[one.outcome ?? 0] ?? "");
  }
  for (const clause of unused.slice(0, 2)) discuss(clause, course(0, "decline"), true);

  const brief = { name, owner: owner.name };
  const facts = { documentId: id, settled, expected: readingOf(bodyOf(textWith(terms))) };
  const choices = () => [
    choiceOf(
      "comments to resolve",
      db.docs.comments.where("documentId", id).filter(({ resolved }) => !resolved),
      (comment) => settled.includes(comment.id),
      (comment) => comment.at,
    ),
  ];
  return { instruction: library.write(INSTRUCTION, brief), brief, facts, choices };
}

import type { Random } from "../../core/random.ts";
import type { Company, Employee, Role } from "../../sim-apps/company/types.ts";
import type { mail } from "../../sim-apps/mail/app.ts";
import type { FileDraft } from "../../sim-apps/mail/generate/documents.ts";
import { scene } from "../../sim-apps/mail/generate/scene.ts";
import type { Address } from "../../sim-apps/mail/records.ts";
import type { SetupContext, Situation } from "../kit/define-task.ts";
import { DOCUMENT_KINDS, type DocumentKind, INSTRUCTIONS, LINES, SUBJECTS } from "./forward-latest-document.prose.ts";
import { type Firm, MailPlanter, spreadDays } from "./support/planter.ts";

export interface Brief {
  readonly document: string;
  readonly organisation: string;
  readonly colleague: string;
  readonly title: string;
}

export interface Facts {
  readonly recipient: Address;
  readonly attachmentId: string;
}

const NUMBERINGS = [
  { word: "revision", short: "rev ", marks: "ABCD" },
  { word: "version", short: "v", marks: "1234" },
  { word: "issue", short: "issue ", marks: "1234" },
] as const;

interface Story {
  readonly firm: Firm;
  readonly kind: DocumentKind;
  readonly versions: number;
  /** Counted from 0. Unless it is the last, a later message withdraws what came after it. */
  readonly current: number;
  readonly withOurComments: boolean;
}

/** Plants a document's history over one or more conversations, and returns the id of the version that stands. */
function plantHistory(planter: MailPlanter, random: Random, story: Story): string {
  const { firm, kind, versions, current, withOurComments } = story;
  const { word, short, marks } = random.pick(NUMBERINGS);
  const contact = planter.person(firm);
  const figures = random.sample(kind.figures, versions);
  const facts: Record<string, string> = {
    document: kind.name,
    term: kind.term,
    latest: `${word} ${marks[versions - 1]}`,
    current: `${word} ${marks[current]}`,
  };
  const files: Record<string, () => FileDraft> = {};
  const texts = figures.map((figure, index) => {
    const version = `${word} ${marks[index]}`;
    const about = { ...facts, version, figure, orgName: firm.name, site: firm.site, noun: firm.equipment.noun };
    const content = planter.write(`{Document}, {version}\n{orgName}\n\n{Term}: {figure}\n\n${kind.text}`, about);
    const name = planter.write(`{Document} ${short}${marks[index]}`, facts);
    files[`v${index}`] = () => ({ name: `${name}.txt`, content });
    files.comments = () => ({ name: `${name} - our comments.txt`, content: `${content}\n\n${kind.comment}` });
    return `contact > me @v${index}: ${planter.write(index === 0 ? LINES.first : LINES.revised, about)}`;
  });
  const lines = [
    ...texts,
    ...(withOurComments ? [LINES.comments] : []),
    ...(current < versions - 1 ? [LINES.withdrawal] : random.chance(0.6) ? [LINES.reminder] : []),
  ];

  const span = random.int(15, 50);
  const nearest = random.int(1, 20);
  const days = spreadDays(random, lines.length, nearest, nearest + span);
  const threads: { line: string; day: number }[][] = [];
  for (const [index, line] of lines.entries()) {
    const day = days[index] as number;
    const startsAnew = line === LINES.comments || lines[index - 1] === LINES.comments || random.chance(0.5);
    if (index === 0 || startsAnew) threads.push([]);
    threads.at(-1)?.push({ line, day });
    if (index < versions && random.chance(0.3)) threads.at(-1)?.push({ line: LINES.thanks, day });
  }
  const subjects = random.shuffle(SUBJECTS.later);
  const attachments = threads.flatMap((thread, index) => {
    const isOurs = thread[0]?.line === LINES.comments;
    const subject = index === 0 ? SUBJECTS.first : isOurs ? SUBJECTS.comments : (subjects.pop() as string);
    const script = scene("Customers", subject, ...thread.map(({ line }) => line));
    const daysAgo = thread.map(({ day }) => day);
    return planter.plant(script, { firm, cast: { contact }, daysAgo, facts, files }).attachments;
  });
  return attachments[current]?.id as string;
}

/** Either of the company's two namesakes, or whoever has the job, and then a customer is given their name. */
function chooseColleague(planter: MailPlanter, random: Random, company: Company, roles: readonly Role[]): Employee {
  const { employees } = company;
  const namesakes = employees.filter((one) => employees.some((other) => other !== one && other.name === one.name));
  if (random.chance(0.4)) return random.pick(namesakes);
  const colleague = company.roles[random.pick(roles)];
  planter.person(planter.firm(), colleague);
  return colleague;
}

export function setup({ db, company, random, difficulty }: SetupContext<typeof mail>): Situation<Brief, Facts> {
  const planter = new MailPlanter(db.mail, company, random);
  const firm = planter.firm();
  const [kind, otherKind] = random.sample(DOCUMENT_KINDS, 2) as [DocumentKind, DocumentKind];
  const story = (at: Firm, about: DocumentKind, versions: number, withOurComments = false) =>
    plantHistory(planter, random, {
      firm: at,
      kind: about,
      versions,
      current: random.int(0, versions - 1),
      withOurComments,
    });

  const attachmentId = story(firm, kind, random.int(2, difficulty + 1), difficulty > 1 && random.chance(0.6));
  story(planter.lookalike(firm), kind, random.int(difficulty === 1 ? 1 : 2, difficulty + 1));
  if (difficulty === 3) story(firm, otherKind, random.int(1, 2));

  const { name, email, title } = chooseColleague(planter, random, company, kind.readers);
  const brief = { document: kind.name, organisation: firm.name, colleague: name, title };
  return {
    instruction: planter.write(random.pick(INSTRUCTIONS), brief),
    brief,
    facts: { recipient: { name, email }, attachmentId },
  };
}

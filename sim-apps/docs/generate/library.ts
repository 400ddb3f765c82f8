import type { Random } from "../../../core/random.ts";
import { DAY, HOUR } from "../../../core/time.ts";
import { workingMoment } from "../../company/calendar.ts";
import { companyFacts } from "../../company/facts.ts";
import { type Facts, factsOf, Writer } from "../../company/prose.ts";
import type { Company, Person } from "../../company/types.ts";
import { sortedShares } from "../model/access.ts";
import type { Comment, DocsDb, Document, Folder, Share, WritableDocsDb } from "../records.ts";
import { anchorIn } from "../shared/anchor.ts";
import type { Body } from "../shared/body.ts";
import type { GrantedRole } from "../shared/vocabulary.ts";
import { bodyOf } from "./markup.ts";

type Someone = Pick<Person, "id">;

export interface Revision {
  readonly by: Someone;
  readonly at: number;
  /** Text is read as `bodyOf` reads it. */
  readonly text: string | Body;
}

export interface Remark extends Revision {
  readonly text: string;
}

export interface Filing extends Partial<Pick<Document, "label" | "link" | "trashed" | "shares">> {
  readonly name: string;
  readonly folderId: string;
  readonly owner: Someone;
}

export interface Drafting extends Filing {
  /** As `bodyOf` reads it. */
  readonly text: string;
  /** When it was last edited. */
  readonly at: number;
  /** Who else may have had a hand in it. */
  readonly helpers?: readonly Someone[];
}

export function sharesFor(role: GrantedRole, people: readonly Pick<Person, "email">[]): Share[] {
  return people.map(({ email }) => ({ email, role }));
}

/** The folder at a path such as `Sales/Proposals`. */
export function folderAt(db: DocsDb, path: string): Folder {
  const folder = path
    .split("/")
    .reduce<Folder | undefined>(
      (parent, name) => db.folders.where("folderId", parent?.id ?? null).find((one) => one.name === name),
      undefined,
    );
  if (!folder) throw new RangeError(`There is no folder "${path}".`);
  return folder;
}

/** Adds folders, documents and comments. The generator and tasks both use it, so their records look alike. */
export class Library {
  readonly db: WritableDocsDb;
  readonly company: Company;
  readonly random: Random;
  readonly #writer: Writer;

  constructor(db: WritableDocsDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.#writer = new Writer(random.stream("docs-wording"));
  }

  /** Fills a `Writer` template. Facts that are not given are the company's own. */
  write(template: string, facts: Facts | Readonly<Record<string, string>> = {}, variant = 0): string {
    const { random, company } = this;
    const all = typeof facts === "function" ? facts : factsOf(facts, companyFacts(random, company, company.now));
    return this.#writer.write(template, all, variant);
  }

  /** A moment in office hours, from `most` to `least` days ago. */
  daysAgo(most: number, least: number): number {
    const { now } = this.company;
    return workingMoment(this.random, now - most * DAY, now - least * DAY - HOUR);
  }

  /** Moments from `most` to `least` days ago, the oldest first. */
  moments(count: number, most: number, least: number): number[] {
    return Array.from({ length: count }, () => this.daysAgo(most, least)).sort((a, b) => a - b);
  }

  idOf(path: string): string {
    return folderAt(this.db, path).id;
  }

  /** Lets the share dialog suggest someone from outside. */
  guest({ id, name, email, title }: Person, organisation: string): void {
    if (!this.db.people.get(id))
      this.db.people.insert({ id, name, email, title: `${title}, ${organisation}`, status: "guest" });
  }

  folder(
    name: string,
    folderId: string | null,
    owner: Someone,
    more: Partial<Pick<Folder, "shares" | "link" | "use">> = {},
  ) {
    const { shares = [], link = "restricted", use = null } = more;
    const fields = { name, folderId, link, use, ownerId: owner.id, trashed: false };
    return this.db.folders.insert({ ...fields, shares: this.#sharesBeside(owner, shares) }).id;
  }

  /** A document with exactly this history, the oldest version first. */
  revised(filing: Filing, revisions: readonly Revision[]): Document {
    const { name, folderId, owner, label = "Internal", link = "restricted", trashed = false, shares = [] } = filing;
    const versions = revisions.map(({ by, at, text }) => ({
      ...{ authorId: by.id, at, restoredFrom: null },
      body: typeof text === "string" ? bodyOf(text) : text,
    }));
    const latest = versions.at(-1);
    if (!latest) throw new RangeError(`"${name}" needs at least one version.`);
    const document = this.db.documents.insert({
      ...{ name, folderId, label, link, trashed, ownerId: owner.id, shares: this.#sharesBeside(owner, shares) },
      ...{ body: latest.body, updatedAt: latest.at, updatedById: latest.authorId },
    });
    for (const [index, version] of versions.entries()) {
      this.db.versions.insert({ ...version, documentId: document.id, number: index + 1 });
    }
    return document;
  }

  /** A document that grew over a few sittings. */
  document({ text, at, helpers = [], ...filing }: Drafting): Document {
    const { random } = this;
    const drafts = [{ at, lines: text.split("\n") }];
    for (
      let left = random.weighted([
        [0, 5],
        [1, 4],
        [2, 2],
        [4, 1],
      ]);
      left > 0;
      left--
    ) {
      const { at: later, lines } = drafts[0] as (typeof drafts)[number];
      const optional = [...lines.keys()].filter((index) => index > 1 && !/^[#;] /.test(lines[index] ?? ""));
      if (optional.length < 3) break;
      const missing = random.sample(optional, random.int(1, 2));
      const earlier = workingMoment(random, later - 5 * DAY, later - HOUR);
      drafts.unshift({ at: earlier, lines: lines.filter((_, index) => !missing.includes(index)) });
    }
    const authorOf = (index: number) => (index === 0 ? filing.owner : random.pick([filing.owner, ...helpers]));
    return this.revised(
      filing,
      drafts.map((draft, index) => ({ by: authorOf(index), at: draft.at, text: draft.lines.join("\n") })),
    );
  }

  /** A comment on some words of a line, and the replies to it. */
  thread(
    documentId: string,
    [line, quote]: readonly [line: string, quote: string],
    [first, ...replies]: readonly [Remark, ...Remark[]],
    resolved = false,
  ): Comment {
    const fieldsOf = ({ by, at, text }: Remark) => ({ authorId: by.id, at, text });
    const from = line.indexOf(quote);
    if (from < 0) throw new RangeError(`"${quote}" is not in "${line}".`);
    const anchor = anchorIn(line, from, from + quote.length);
    const comment = this.db.comments.insert({ ...fieldsOf(first), ...anchor, documentId, resolved });
    for (const reply of replies) this.db.replies.insert({ ...fieldsOf(reply), commentId: comment.id });
    return comment;
  }

  #sharesBeside(owner: Someone, shares: readonly Share[]): Share[] {
    const byEmail = new Map(shares.map((share) => [share.email, share]));
    byEmail.delete(this.db.people.get(owner.id)?.email ?? "");
    return sortedShares([...byEmail.values()]);
  }
}

import type { Random } from "../../../core/random.ts";
import { isoDay } from "../../../core/time.ts";
import { type Facts, Writer } from "../../company/prose.ts";
import type { Company } from "../../company/types.ts";
import type { GenerateContext } from "../../kit/define-app.ts";
import type { Activity, collections, HistoryEntry } from "../records.ts";
import type { RecordKind } from "../vocabulary.ts";

export type CrmDb = GenerateContext<typeof collections>["db"];

/** The record that activities are filed under, who logs them, and the facts that their text may use. */
export interface Subject {
  readonly kind: RecordKind;
  readonly id: string;
  readonly ownerId: string;
  readonly facts: Facts;
}

/** An activity's kind, and templates for its subject and body. Linked choices in the two agree. */
export type Script = readonly [kind: Activity["kind"], subject: string, body: string];

/** What one part of the generator writes with: its own random stream, and the means to log what happened. */
export class Ledger {
  readonly db: CrmDb;
  readonly company: Company;
  readonly random: Random;
  readonly writer: Writer;

  constructor(db: CrmDb, company: Company, random: Random) {
    this.db = db;
    this.company = company;
    this.random = random;
    this.writer = new Writer(random.stream("wording"));
  }

  /** The value, unless whoever typed the record in left it out. */
  usually<T>(value: T, chance = 0.9): T | null {
    return this.random.chance(chance) ? value : null;
  }

  change(
    recordId: string,
    userId: string,
    at: number,
    field: string,
    from: HistoryEntry["from"],
    to: HistoryEntry["to"],
  ): void {
    this.db.history.insert({ recordId, userId, at, field, from, to });
  }

  /** Logs an activity at `at`, unless that is yet to come. A task also needs `task`. */
  log(subject: Subject, [kind, title, body]: Script, at: number, task?: { due: number; done: boolean }): void {
    const { now } = this.company;
    if (at >= now) return;
    const variant = this.random.int(0, 839);
    this.db.activities.insert({
      kind,
      subject: this.writer.write(title, subject.facts, variant),
      body: this.writer.write(body, subject.facts, variant) || null,
      relatedKind: subject.kind,
      relatedId: subject.id,
      ownerId: subject.ownerId,
      date: isoDay(task?.due ?? at),
      done: task?.done ?? null,
      priority: task ? this.random.pick(["High", "Normal", "Normal", "Normal", "Normal", "Low"] as const) : null,
      createdAt: at,
      updatedAt: task?.done && task.due < now ? Math.max(at, task.due) : at,
    });
  }
}

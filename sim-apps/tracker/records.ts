import { z } from "zod";
import type { Db, WritableDb } from "../../core/app.ts";
import {
  CHECK_RESULTS,
  ESTIMATES,
  MAX_LINE,
  MAX_TEXT,
  PRIORITIES,
  PULL_STATES,
  RELATION_KINDS,
  SIDES,
  STATUSES,
  VERDICTS,
} from "./vocabulary.ts";

// In every record: an empty value is null, never "". Every id names a record that exists. No moment lies after now.
const id = z.string().min(1);
/** Kept sorted, so that taking one out and putting it back changes nothing. */
const ids = z.array(id).transform((list) => [...new Set(list)].sort());
const line = z.string().min(1).max(MAX_LINE);
const text = z.string().min(1).max(MAX_TEXT);
const day = z.iso.date();
const moment = z.int();

/** Colleagues, under their ids in the company. */
const userSchema = z.object({
  id,
  name: line,
  email: line,
  title: line,
  /** Their last day away. One that has passed means nothing. */
  awayUntil: day.nullable(),
});

const teamSchema = z.object({
  id,
  /** Begins its issues' keys, as in POR-412. */
  key: line,
  name: line,
  description: line,
  /** Those who may plan its issues and review its code. The lead and the deputy are among them. */
  memberIds: ids,
  leadId: id,
  deputyId: id,
});

const labelSchema = z.object({ id, name: line, tone: z.int().min(0).max(7) });

/** Under the organisation's id, which is also its account's in the CRM. */
const customerSchema = z.object({ id, name: line, domain: line });

const cycleSchema = z.object({
  id,
  teamId: id,
  number: z.int(),
  startsOn: day,
  endsOn: day,
  /** In points. It guides planning, and nothing enforces it. */
  capacity: z.int(),
});

const issueSchema = z.object({
  id,
  teamId: id,
  /** Unique in its team. Numbers rise with time, and have gaps. */
  number: z.int(),
  title: line,
  description: text.nullable(),
  status: z.enum(STATUSES),
  priority: z.enum(PRIORITIES),
  assigneeId: id.nullable(),
  estimate: z.literal(ESTIMATES).nullable(),
  /** One of its own team's. */
  cycleId: id.nullable(),
  labelIds: ids,
  customerIds: ids,
  /** No issue is its own ancestor. */
  parentId: id.nullable(),
  /** Set exactly when the status is Duplicate. */
  duplicateOfId: id.nullable(),
  creatorId: id,
  createdAt: moment,
  updatedAt: moment,
});

/** `fromId` blocks `toId`, or the two are related. Its id follows from its fields: see `relationOf`. */
const relationSchema = z.object({ id, kind: z.enum(RELATION_KINDS), fromId: id, toId: id });

/** A line of a pull request's diff, as it stood at one commit. */
const anchorSchema = z.object({ commitId: id, path: line, side: z.enum(SIDES), line: z.int().min(1) });

const commentSchema = z.object({
  id,
  /** An issue or a pull request. */
  subjectId: id,
  anchor: anchorSchema.nullable(),
  authorId: id,
  body: text,
  at: moment,
  edited: z.boolean(),
});

/** What somebody did to an issue or a pull request, in words that follow their name. */
const activitySchema = z.object({ id, subjectId: id, actorId: id, at: moment, text });

const repositorySchema = z.object({
  id,
  name: line,
  description: line,
  teamId: id,
  /** Only they may merge. */
  maintainerIds: ids,
  requiredApprovals: z.int().min(1),
});

/** A file on a repository's main branch. Its id follows from its place: see `fileIdOf`. */
const fileSchema = z.object({ id, repositoryId: id, path: line, content: z.string() });

const pullSchema = z.object({
  id,
  repositoryId: id,
  /** Unique among all repositories. */
  number: z.int(),
  title: line,
  description: text.nullable(),
  authorId: id,
  branch: line,
  /** The pull request whose branch this one builds on, or null for main. */
  baseId: id.nullable(),
  state: z.enum(PULL_STATES),
  /** Merging marks these Done. */
  issueIds: ids,
  reviewerIds: ids,
  /** The merged pull request that this one takes back. */
  revertsId: id.nullable(),
  /** Both are set exactly when Merged. */
  mergedById: id.nullable(),
  mergedAt: moment.nullable(),
  createdAt: moment,
});

/** A pull request has at least one, and no two of them share a moment. */
const commitSchema = z.object({
  id,
  pullId: id,
  hash: line,
  message: line,
  authorId: id,
  at: moment,
  /** Whole files. Null where the file does not exist. */
  changes: z.array(z.object({ path: line, before: z.string().nullable(), after: z.string().nullable() })),
  checks: z.array(z.object({ name: line, result: z.enum(CHECK_RESULTS), summary: line })),
});

const reviewSchema = z.object({
  id,
  pullId: id,
  authorId: id,
  verdict: z.enum(VERDICTS),
  body: text.nullable(),
  /** The last commit at the time. An approval of an earlier one is stale. */
  commitId: id,
  at: moment,
});

export type Team = z.infer<typeof teamSchema>;
export type Customer = z.infer<typeof customerSchema>;
export type Cycle = z.infer<typeof cycleSchema>;
export type Issue = z.infer<typeof issueSchema>;
export type Relation = z.infer<typeof relationSchema>;
export type Comment = z.infer<typeof commentSchema>;
export type Repository = z.infer<typeof repositorySchema>;
export type Pull = z.infer<typeof pullSchema>;
export type Commit = z.infer<typeof commitSchema>;
export type FileChange = Commit["changes"][number];
export type Review = z.infer<typeof reviewSchema>;

export const collections = {
  users: { schema: userSchema },
  teams: { schema: teamSchema },
  labels: { schema: labelSchema },
  customers: { schema: customerSchema },
  cycles: { schema: cycleSchema, nameOf: ({ number }: Cycle) => `Cycle ${number}` },
  // A new issue's number depends on the order of filing.
  issues: { schema: issueSchema, ungraded: ["number", "createdAt", "updatedAt"] },
  relations: { schema: relationSchema },
  comments: { schema: commentSchema, ungraded: ["at", "edited"], nameOf: ({ body }: Comment) => body.slice(0, 60) },
  activity: { schema: activitySchema, ungraded: true },
  repositories: { schema: repositorySchema },
  files: { schema: fileSchema, nameOf: ({ path }: z.infer<typeof fileSchema>) => path },
  pulls: { schema: pullSchema, ungraded: ["mergedAt"] },
  commits: { schema: commitSchema, nameOf: ({ message }: Commit) => message },
  reviews: { schema: reviewSchema, ungraded: ["at"], nameOf: ({ verdict }: Review) => verdict },
} as const;

export type TrackerDb = Db<typeof collections>;
export type WritableTrackerDb = WritableDb<typeof collections>;

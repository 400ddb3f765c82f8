import type { z } from "zod";
import type { Adapter } from "./adapter.ts";
import type { Detour } from "./checking.ts";
import type { Effect, RefusalDetail } from "./contracts/audit.ts";
import type { Row, Rows } from "./world/table.ts";

export interface Collection<R extends Row = Row> {
  readonly schema: z.ZodType<R>;
  /**
   * Bookkeeping that grading ignores: fields such as `updatedAt`, or `true` for a whole collection such as a history
   * log. Without it, a slip that was mended would still show as a change.
   */
  readonly ungraded?: true | readonly string[];
  /** A record's name in verdicts and reports. `db` holds its app's records. Without it: its name, subject or title. */
  nameOf?(row: R, db: object): string | undefined;
}

export type Collections = Readonly<Record<string, Collection>>;
export type RowOf<C> = C extends Collection<infer R> ? R : never;

export interface WritableRows<R extends Row> extends Rows<R> {
  /** Like `get`, but refuses the command when there is no such record. */
  require(id: string): R;
  /** Adds a record, under a new seeded id unless it brings its own. */
  insert(row: Omit<R, "id"> & { id?: string }): R;
  update(id: string, fields: Partial<Omit<R, "id">>): R;
  remove(id: string): void;
}

export type Db<C extends Collections> = { readonly [K in keyof C]: Rows<RowOf<C[K]>> };
export type WritableDb<C extends Collections> = { readonly [K in keyof C]: WritableRows<RowOf<C[K]>> };

export interface QueryContext<C extends Collections = Collections> {
  readonly db: Db<C>;
  /** The id of the person who acts. */
  readonly actor: string;
  readonly now: number;
}

/** A command that another actor runs later, on world time. It never counts as the agent's doing. */
export interface WorldEvent {
  readonly afterMs: number;
  readonly actor: string;
  /** The app and the command, as in `crm.decideApproval`. */
  readonly command: string;
  readonly input: unknown;
  /**
   * Makes it wait for the agent: `afterMs` runs from the first of these commands that the agent gets applied. With
   * `about`, that text, usually a record's id, must occur in the command's input or in a record that it changes.
   */
  readonly when?: { readonly commands: readonly string[]; readonly about?: string };
}

export interface CommandContext<C extends Collections = Collections> extends QueryContext<C> {
  readonly db: WritableDb<C>;
  newId(): string;
  /** Takes effect only if this command is applied. */
  schedule(event: WorldEvent): void;
  /** Whether this world has that app, so that one of its commands can be scheduled. */
  hasApp(id: string): boolean;
}

export interface Query<C extends Collections = Collections, Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly input: Input;
  run(context: QueryContext<C>, input: z.output<Input>): Output;
}

export interface Command<C extends Collections = Collections, Input extends z.ZodType = z.ZodType, Output = unknown>
  extends Pick<Query<C, Input>, "input"> {
  readonly effect: Effect;
  /** Only scheduled events run it. No screen offers it, so `workgym mcp` does not either. */
  readonly forEvents?: boolean;
  run(context: CommandContext<C>, input: z.output<Input>): Output;
}

/** An app's named operations. Its UI takes its types from here. */
export interface Api<C extends Collections = Collections> {
  readonly queries: Readonly<Record<string, Query<C>>>;
  readonly commands: Readonly<Record<string, Command<C>>>;
}

export interface App<Id extends string = string, C extends Collections = Collections> {
  /** Also its host name: the app `mail` is at `http://mail.localhost`. */
  readonly id: Id;
  /** The product's name, as the launcher shows it. */
  readonly name: string;
  /** Raise it when records, rules, generated data or screens change. */
  readonly version: number;
  readonly collections: C;
  readonly api: Api;
  /** Harmless things to do in it, which `workgym check` mixes into sound solutions. */
  readonly detours?: readonly Detour[];
  /** The folder that holds a kit app's built UI. */
  readonly uiDir?: string;
  /** Present on an outside app, which serves its own pages and keeps its own records. */
  readonly adapter?: Adapter;
}

export type AppsDb<A extends App> = { readonly [One in A as One["id"]]: Db<One["collections"]> };
export type WritableAppsDb<A extends App> = { readonly [One in A as One["id"]]: WritableDb<One["collections"]> };

export function originOf(appId: string): string {
  return `http://${appId}.localhost`;
}

export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly detail: RefusalDetail;

  /** An app from a package may refuse with its own copy of workgym, and that must not count as a bug in the app. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "Refusal" && "detail" in value;
  }

  constructor(detail: RefusalDetail) {
    super(detail.message);
    this.detail = detail;
  }
}

/** Ends a query or command. Nothing it wrote is kept, and the audit log records a command's attempt under `rule`. */
export function refuse(rule: string, message: string, field?: string): never {
  throw new Refusal(field === undefined ? { rule, message } : { rule, message, field });
}

import { connect } from "node:net";
import type { Instance } from "../../core/adapter.ts";
import type { App } from "../../core/app.ts";
import { type AnyRow, rowSchema } from "../../core/contracts/audit.ts";
import type { Scenario } from "../../core/contracts/settings.ts";
import { describeIssues, EnvironmentError, messageOf, PageStalledError, quote } from "../../core/errors.ts";
import { deepFreeze } from "../../core/json.ts";
import { groupByApp } from "../../core/world/state.ts";
import { Table } from "../../core/world/table.ts";
import type { World } from "../../core/world/world.ts";
import { changedFields, ungradedIn } from "../../graders/net-changes.ts";
import { writesEnded } from "../../sim-apps/kit/host/open-writes.ts";
import { endpointOf } from "../../sim-apps/kit/host/upstreams.ts";

/** Runs an adapter's own code, and names the adapter when it fails. */
export async function inAdapter<T>(app: App, method: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new EnvironmentError(`The adapter of "${app.id}" failed in ${method}: ${messageOf(cause)}`, { cause });
  }
}

const lacks = (method: string) => `it must return { url, reset, read, stop }, and "${method}" is missing.`;

/** A running copy of an outside app, in the hands of one episode. */
export class Lease {
  readonly app: App;
  readonly instance: Instance;

  constructor(app: App, instance: Instance | undefined) {
    if (typeof instance?.stop !== "function") throw new Error(lacks("stop"));
    this.app = app;
    this.instance = instance;
  }

  /** What is wrong with what `start` returned, if anything. */
  get flaw(): string | undefined {
    const lacking = (["reset", "read"] as const).find((name) => typeof this.instance[name] !== "function");
    if (lacking) return lacks(lacking);
    const { url } = this.instance;
    if (/^http:\/\//.test(url) && URL.canParse(url)) return undefined;
    return `it gave the url ${quote(String(url))}. Give one like "http://127.0.0.1:8123".`;
  }

  get url(): string {
    return new URL(this.instance.url).origin;
  }

  isListening(): Promise<boolean> {
    return new Promise((resolve) => {
      const socket = connect(endpointOf(this.url), () => {
        socket.end();
        resolve(true);
      }).on("error", () => resolve(false));
    });
  }

  /** Gives the app the world's records, and reads them back: a reset that misses one would give wrong rewards. */
  reset(world: World, scenario: Scenario): Promise<void> {
    const tables = Object.entries(groupByApp(world.state)[this.app.id] ?? {});
    const records = Object.fromEntries(tables.map(([name, table]) => [name, table.all()]));
    return inAdapter(this.app, "reset", async () => {
      await this.instance.reset({ ...scenario, records, now: world.now });
      const found = await this.#read(true);
      for (const [name, table] of tables) this.#assertHolds(name, table, Table.of(found[name] ?? []));
    });
  }

  /** Waits for writes first. One that the page did not wait for could otherwise land after the last read. */
  async read(): Promise<Record<string, AnyRow[]>> {
    await writesEnded(this.url);
    return inAdapter(this.app, "read", () => this.#read(false)).catch((cause) => {
      // As a stall, it is tried again in a fresh episode, which shows whether the agent is to blame.
      throw new PageStalledError(messageOf(cause), { cause });
    });
  }

  /** Once the agent has acted, a record that breaks its schema is kept as it is: an error there could be sought out. */
  async #read(strict: boolean): Promise<Record<string, AnyRow[]>> {
    const records: Record<string, unknown> = JSON.parse(JSON.stringify((await this.instance.read()) ?? {}));
    if (Array.isArray(records)) {
      throw new Error(`read() gave an array. Return an object: { ${Object.keys(this.app.collections).join(", ")} }.`);
    }
    const undeclared = Object.keys(records).find((name) => !Object.hasOwn(this.app.collections, name));
    if (strict && undeclared !== undefined) {
      throw new Error(`read() gave ${quote(undeclared)}, where a change would go unseen. Add it to the collections.`);
    }
    const read = Object.entries(this.app.collections).map(([name, { schema }]) => {
      const given = records[name];
      if (!Array.isArray(given)) throw new Error(`read() must return an array of records under "${name}".`);
      const rows = given.map((row) => {
        const parsed = schema.safeParse(row);
        const kept = parsed.success || strict ? parsed : rowSchema.safeParse(row);
        // A field that the schema forgot is kept, or else a change to it would go unseen.
        if (kept.success) return deepFreeze({ ...row, ...kept.data } as AnyRow);
        throw new Error(`read() gave an invalid record of "${name}": ${describeIssues(kept.error)}`);
      });
      if (new Set(rows.map(({ id }) => id)).size < rows.length) {
        throw new Error(`read() gave two records of "${name}" with the same id.`);
      }
      return [name, rows];
    });
    return Object.fromEntries(read);
  }

  #assertHolds(name: string, given: Table<AnyRow>, found: Table<AnyRow>): void {
    const ungraded = ungradedIn([this.app], `${this.app.id}.${name}`);
    if (ungraded === true) return;
    for (const { id, before, after } of found.changesSince(given)) {
      const record = `the record ${quote(id)} of "${name}"`;
      if (!after) throw new Error(`afterwards read() lacks ${record}, which reset was given.`);
      if (!before) {
        if (!this.app.adapter?.isGenerated) continue;
        throw new Error(`afterwards read() has ${record}, which reset was not given. Remove what was there before.`);
      }
      const field = changedFields(before, after).find((one) => !ungraded.includes(one));
      if (field === undefined) continue;
      const [wanted, got] = [before, after].map((row) => JSON.stringify(row[field])?.slice(0, 80));
      throw new Error(`afterwards read() has ${field} = ${got} in ${record}, and reset was given ${wanted}.`);
    }
  }
}

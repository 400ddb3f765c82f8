import type { z } from "zod";
import { Random } from "../../../core/random.ts";
import { groupByApp } from "../../../core/world/state.ts";
import { Transaction } from "../../../core/world/transaction.ts";
import { type Outcome, World } from "../../../core/world/world.ts";
import { baseWorld } from "../../../tests/support/app-page.ts";
import { companyFor } from "../../company/pool.ts";
import type { api } from "../api.ts";
import { docs } from "../app.ts";
import { type Filing, Library } from "../generate/library.ts";
import type { DocsDb, WritableDocsDb } from "../records.ts";

type Commands = (typeof api)["commands"];
type Queries = (typeof api)["queries"];

export const company = companyFor(1);
export const TEXT = "Zyzzyva pays in ten days.\n# Terms\nWe ship in ten days.\n; Item ; Price\n; Crate ; $40";

function unwrapped<T>(outcome: Outcome): T {
  if (!outcome.ok) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
  return outcome.value as T;
}

/** One company's Foliary with one more document, the agent's own unless `filing` says otherwise. A refusal throws. */
export function sample({ path = "Sales", ...filing }: Partial<Filing> & { path?: string } = {}) {
  const base = baseWorld([docs]);
  const ids = new Random("docs sample");
  const planting = new Transaction([docs], base.state, () => ids.id());
  const library = new Library(planting.db.docs as unknown as WritableDocsDb, company, ids.stream("planting"));
  const [by, at, folderId] = [company.roles.engineer, library.daysAgo(9, 2), library.idOf(path)];
  const { id } = library.revised({ name: "Zyzzyva terms", owner: company.user, folderId, ...filing }, [
    { by, at, text: TEXT.replace("We ship in ten", "We ship in two") },
    { by, at, text: TEXT },
  ]);
  const comment = library.thread(id, ["We ship in ten days.", "ten days"], [{ by, at, text: "Say nine?" }]);
  const world = new World({ apps: [docs], state: planting.result(), now: base.now, actor: base.actor, ids });
  const db = () => groupByApp(world.state).docs as unknown as DocsDb;
  return {
    ...{ world, db, id, folderId, commentId: comment.id },
    document: () => db().documents.get(id)!,
    run: <Name extends keyof Commands>(name: Name, input: z.input<Commands[Name]["input"]>) =>
      unwrapped<ReturnType<Commands[Name]["run"]>>(world.execute(`docs.${name}`, input)),
    ask: <Name extends keyof Queries>(name: Name, input: z.input<Queries[Name]["input"]>) =>
      unwrapped<ReturnType<Queries[Name]["run"]>>(world.query(`docs.${name}`, input)),
  };
}

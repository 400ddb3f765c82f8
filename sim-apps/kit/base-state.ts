import { Random } from "../../core/random.ts";
import type { State } from "../../core/world/state.ts";
import { Table } from "../../core/world/table.ts";
import { Transaction } from "../../core/world/transaction.ts";
import type { Company } from "../company/types.ts";
import type { SimApp } from "./define-app.ts";

const generated = new WeakMap<Company, WeakMap<SimApp, State>>();

function generate(app: SimApp, company: Company): State {
  const random = new Random("base", company.id, app.id);
  const ids = random.stream("ids");
  const transaction = new Transaction([app], {}, () => ids.id());
  app.generate({ db: transaction.db[app.id] ?? {}, company, random });
  return Object.fromEntries(Object.entries(transaction.result()).map(([key, table]) => [key, Table.of(table.all())]));
}

/** These apps' records for a company, before any task plants its situation. Each app is generated once. */
export function baseState(apps: readonly SimApp[], company: Company): State {
  const cache = generated.get(company) ?? new WeakMap();
  generated.set(company, cache);
  for (const app of apps) if (!cache.has(app)) cache.set(app, generate(app, company));
  return Object.assign({}, ...apps.map((app) => cache.get(app)));
}

import type { Api, App, Collections, WritableDb } from "../../core/app.ts";
import { UsageError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import type { Company } from "../company/types.ts";

export interface GenerateContext<C extends Collections> {
  readonly db: WritableDb<C>;
  readonly company: Company;
  readonly random: Random;
}

export interface SimApp<Id extends string = string, C extends Collections = Collections> extends App<Id, C> {
  /** Fills the app with a company's history. It runs once per company, and episodes share the result. */
  generate(context: GenerateContext<Collections>): void;
}

interface AppDefinition<Id extends string, C extends Collections> extends Omit<App<Id, C>, "api"> {
  readonly api: Api<NoInfer<C>>;
  generate(context: GenerateContext<NoInfer<C>>): void;
}

export function defineApp<const Id extends string, C extends Collections>(app: AppDefinition<Id, C>): SimApp<Id, C> {
  if (!/^[a-z][a-z0-9-]*$/.test(app.id)) {
    throw new UsageError(`The app id "${app.id}" becomes a host name: use lower-case letters, digits and hyphens.`);
  }
  // The world calls these with tables built from `app.collections`, which is what their narrower types ask for.
  return app as unknown as SimApp<Id, C>;
}

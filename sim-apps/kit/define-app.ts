import type { Api, App, Collections, WritableDb } from "../../core/app.ts";
import type { Detour } from "../../core/checking.ts";
import type { Random } from "../../core/random.ts";
import type { Company } from "../company/types.ts";
import { appSchema } from "./app-schema.ts";
import { assertSound, callerOf, subjectOf } from "./authoring.ts";

export interface GenerateContext<C extends Collections> {
  readonly db: WritableDb<C>;
  readonly company: Company;
  readonly random: Random;
}

export interface SimApp<Id extends string = string, C extends Collections = Collections> extends App<Id, C> {
  /** The folder of the UI's source, with its `index.html`. A path starts at the file that defines the app. */
  readonly ui?: string | URL;
  /** The stack of the call that defined it, by which a mistake is traced to its line. */
  readonly definedAt: string;
  /** Fills the app with a company's history. It runs once per company, and episodes share the result. */
  generate(context: GenerateContext<Collections>): void;
}

interface AppDefinition<Id extends string, C extends Collections>
  extends Omit<App<Id, C>, "api" | "detours">,
    Pick<SimApp, "ui"> {
  readonly api: Api<NoInfer<C>>;
  readonly detours?: readonly Detour<NoInfer<C>>[];
  generate(context: GenerateContext<NoInfer<C>>): void;
}

export function defineApp<const Id extends string, C extends Collections>(app: AppDefinition<Id, C>): SimApp<Id, C> {
  const definedAt = callerOf(defineApp);
  assertSound(appSchema, app, { subject: subjectOf("app", app), definedAt });
  // The world calls these with tables built from `app.collections`, which is what their narrower types ask for.
  return { ...app, definedAt } as unknown as SimApp<Id, C>;
}

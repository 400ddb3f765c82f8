import type { Adapter } from "../../core/adapter.ts";
import type { App, Collections } from "../../core/app.ts";
import { outsideAppSchema } from "./app-schema.ts";
import { assertSound, callerOf, subjectOf } from "./authoring.ts";
import { defineApp, type GenerateContext, type SimApp } from "./define-app.ts";

interface OutsideAppDefinition<Id extends string, C extends Collections>
  extends Pick<App<Id, C>, "id" | "name" | "version" | "collections"> {
  readonly start: Adapter<NoInfer<C>>["start"];
  /** Makes the records that every task starts from. Leave it out when `reset` restores data of the app's own. */
  generate?(context: GenerateContext<NoInfer<C>>): void;
  /** `"real"` leaves its pages' timers running, for an app that does not work on the episode's clock. */
  readonly clock?: Adapter["clock"];
}

/** An app with a server of its own. Tasks plant and check its records as they do a kit app's. */
export function defineOutsideApp<const Id extends string, C extends Collections>(
  definition: OutsideAppDefinition<Id, C>,
): SimApp<Id, C> {
  assertSound(outsideAppSchema, definition, {
    subject: subjectOf("app", definition),
    definedAt: callerOf(defineOutsideApp),
  });
  const { start, generate, clock = "virtual", ...app } = definition;
  return defineApp({
    ...app,
    api: { queries: {}, commands: {} },
    generate: generate ?? (() => {}),
    adapter: { start, isGenerated: generate !== undefined, clock } as Adapter,
  });
}

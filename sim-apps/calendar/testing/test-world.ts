import { isoDay } from "../../../core/time.ts";
import { groupByApp } from "../../../core/world/state.ts";
import type { Outcome } from "../../../core/world/world.ts";
import { baseWorld } from "../../../tests/support/app-page.ts";
import { companyFor } from "../../company/pool.ts";
import { addDays } from "../../kit/days.ts";
import type { api } from "../api.ts";
import { calendar } from "../app.ts";
import { byTime } from "../model/event.ts";
import type { CalendarDb } from "../records.ts";
import { weekStart } from "../shared/hours.ts";

export const company = companyFor(1);
/** A Monday beyond all generated events. */
export const EMPTY_MONDAY = addDays(weekStart(addDays(isoDay(company.now), 300)), 1);

function resultOf<T>(outcome: Outcome): T {
  if (!outcome.ok) throw new Error(`${outcome.refusal.rule}: ${outcome.refusal.message}`);
  return outcome.value as T;
}

/** The base calendar. `run` and `ask` throw a refusal as its rule and message. */
export function testWorld() {
  const world = baseWorld([calendar]);
  const db = () => groupByApp(world.state).calendar as unknown as CalendarDb;
  return {
    world,
    db,
    titled: (title: string) => db().events.where("title", title).toSorted(byTime),
    run: <T = void>(name: keyof typeof api.commands, input: object) =>
      resultOf<T>(world.execute(`calendar.${name}`, input)),
    ask: <Name extends keyof typeof api.queries>(name: Name, input: object) =>
      resultOf<ReturnType<(typeof api.queries)[Name]["run"]>>(world.query(`calendar.${name}`, input)),
  };
}

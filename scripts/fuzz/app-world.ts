import { Random } from "../../core/random.ts";
import { APP_FAULT_RULE, type Outcome, World } from "../../core/world/world.ts";
import { companyFor } from "../../sim-apps/company/pool.ts";
import { baseState } from "../../sim-apps/kit/base-state.ts";
import type { SimApp } from "../../sim-apps/kit/define-app.ts";

export function worldOf(app: SimApp): World {
  const company = companyFor(1);
  const state = baseState([app], company);
  return new World({ apps: [app], state, now: company.now, actor: company.user.id, ids: new Random("fuzz") });
}

/** Undefined for a refusal. The world reports an app's exception as one too, so that is thrown again. */
export function resultOf<T>(outcome: Outcome): T | undefined {
  if (outcome.ok) return outcome.value as T;
  if (outcome.refusal.rule === APP_FAULT_RULE) throw new Error(outcome.refusal.message);
  return undefined;
}

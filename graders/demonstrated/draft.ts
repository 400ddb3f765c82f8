import type { App } from "../../core/app.ts";
import type { AnyRow, AuditEntry } from "../../core/contracts/audit.ts";
import type { Expectation, FieldRule } from "../../core/contracts/expectation.ts";
import type { Evidence } from "../../core/task.ts";
import { diffStates } from "../../core/world/state.ts";
import { isDeed } from "../mutants/trace.ts";
import { changedFields, ungradedIn } from "../net-changes.ts";
import { recordNamer } from "../record-names.ts";
import { isDrawnId, plainValuesOf } from "./plain-values.ts";

export const isAgentsWork = ({ source, effect }: AuditEntry) => source === "agent" && effect !== "incidental";

/** The strictest reading of a demonstration: every graded change that it made is required, exactly as it was made. */
export function draftExpectations({ first, last, audit }: Evidence, apps: readonly App[]): Expectation[] {
  const plain = plainValuesOf(audit);
  const nameOf = recordNamer(apps, [last, first]);
  const isGraded = ({ collection }: { collection: string }) => ungradedIn(apps, collection) !== true;

  const records = diffStates(first, last)
    .filter(isGraded)
    .flatMap(({ collection, id, before, after }): Expectation[] => {
      const touchesBy = (who: (entry: AuditEntry) => boolean) =>
        audit
          .filter(who)
          .flatMap(({ changes }) => changes.filter((one) => one.collection === collection && one.id === id));
      const fieldsBy = (who: (entry: AuditEntry) => boolean) =>
        touchesBy(who).flatMap((one) => changedFields(one.before ?? { id }, one.after ?? { id }));
      if (touchesBy(isAgentsWork).length === 0) return [];
      const name = nameOf(collection, (after ?? before) as AnyRow).replace(` (${id})`, "");
      if (!after) return [{ kind: "remove", name, collection, id }];

      const [own, others] = [fieldsBy(isAgentsWork), fieldsBy(({ source }) => source !== "agent")];
      const written = before
        ? changedFields(before, after).filter((field) => own.includes(field))
        : Object.keys(after).filter((field) => field !== "id" || !isDrawnId(id));
      const rules = written
        .filter((field) => !(ungradedIn(apps, collection) as string[]).includes(field))
        // What someone else wrote afterwards depends on how long the agent stays.
        .map((field) => [field, others.includes(field) ? "anything" : { is: plain(after[field]) }]);
      const fields: Record<string, FieldRule> = Object.fromEntries(rules);
      if (!before) return [{ kind: "create", name: name === id ? "" : name, collection, fields }];
      return rules.length > 0 ? [{ kind: "update", name, collection, id, fields }] : [];
    });

  const commands = audit.filter(isDeed).map(({ command, input, changes }) => ({
    kind: "command",
    command,
    ...(!changes.some(isGraded) && { input: plain(input) }),
  }));
  return [...records, ...(commands as Expectation[])];
}

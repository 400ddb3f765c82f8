import { useId, useState } from "react";
import { countOf } from "../../../kit/format.ts";
import { Modal } from "../../../kit/ui/modal.tsx";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import type { Filter } from "../../records.ts";
import { type Criteria, NO_CRITERIA, writeCriteria } from "../../search/write.ts";
import { announce } from "../actions/announce.ts";
import { client, useMailbox } from "../client.ts";
import { CriteriaFields } from "../widgets/criteria-fields.tsx";
import { DialogButtons } from "../widgets/dialogs.tsx";
import { CheckField, FieldError, useSubmit } from "../widgets/fields.tsx";

type Actions = Omit<Filter, "id" | keyof Criteria>;

export const FILTER_FLAGS = [
  { flag: "skipInbox", name: "Skip the inbox" },
  { flag: "star", name: "Star it" },
  { flag: "markRead", name: "Mark as read" },
  { flag: "trash", name: "Move to Trash" },
] as const;

const NO_ACTIONS: Actions = { labelId: null, skipInbox: false, star: false, markRead: false, trash: false };

function MatchCount({ criteria }: { criteria: Criteria }) {
  const settled = useDebounced(criteria, 250);
  const enabled = writeCriteria(settled) !== "";
  const { data, error } = client.useQuery("filterMatches", settled, { enabled, keepPrevious: true });
  const count = data && `${countOf(data.matches, "conversation")} ${data.matches === 1 ? "matches" : "match"} now`;
  return (
    <span className="match-count" role="status">
      {enabled && (error?.message ?? data?.problem ?? count)}
    </span>
  );
}

interface FilterDialogProps {
  /** The filter to edit. Without one, the dialog creates a filter, starting from `criteria`. */
  filter?: Filter;
  criteria?: Criteria;
  onClose(): void;
}

export function FilterDialog({ filter, onClose, ...start }: FilterDialogProps) {
  const { labels } = useMailbox();
  const labelId = useId();
  const [rule, setRule] = useState({ ...NO_CRITERIA, ...NO_ACTIONS, ...start.criteria, ...filter });
  const [alsoExisting, setAlsoExisting] = useState(false);
  const change = (fields: Partial<Filter>) => setRule({ ...rule, ...fields });
  const { submit, errorAt } = useSubmit(async () => {
    const { id, matches, undo } = await (filter
      ? client.command("updateFilter", { ...rule, id: filter.id, alsoExisting })
      : client.command("createFilter", { ...rule, alsoExisting }));
    const applied = alsoExisting ? ` and applied to ${countOf(matches, "conversation")}` : "";
    announce(`Filter ${filter ? "saved" : "created"}${applied}.`, async () => {
      if (undo.length > 0) await client.command("revertThreads", { undo });
      await (filter ? client.command("updateFilter", filter) : client.command("deleteFilter", { id }));
    });
    onClose();
  });
  return (
    <Modal title={filter ? "Edit filter" : "New filter"} className="modal-wide" onClose={onClose}>
      <form className="modal-body" onSubmit={submit}>
        <fieldset className="form-section">
          <legend>When a message matches all of these</legend>
          <div className="field-grid">
            <CriteriaFields criteria={rule} errorAt={errorAt} onChange={change} />
          </div>
          <div className="check-row">
            <CheckField checked={rule.hasAttachment} onChange={(hasAttachment) => change({ hasAttachment })}>
              Has attachment
            </CheckField>
            <MatchCount criteria={rule} />
          </div>
          <FieldError message={errorAt("criteria")} />
        </fieldset>
        <fieldset className="form-section">
          <legend>Do this</legend>
          <div className="field-grid">
            <div className="field">
              <label htmlFor={labelId}>Apply label</label>
              <select
                id={labelId}
                value={rule.labelId ?? ""}
                onChange={(event) => change({ labelId: event.target.value || null })}
              >
                <option value="">No label</option>
                {labels.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </div>
          </div>
          <div className="check-row">
            {FILTER_FLAGS.map(({ flag, name }) => (
              <CheckField key={flag} checked={rule[flag]} onChange={(checked) => change({ [flag]: checked })}>
                {name}
              </CheckField>
            ))}
          </div>
          <FieldError message={errorAt("actions")} />
        </fieldset>
        <div className="form-aside">
          <CheckField checked={alsoExisting} onChange={setAlsoExisting}>
            Also apply to the conversations that match now
          </CheckField>
        </div>
        <FieldError message={errorAt()} />
        <DialogButtons action={filter ? "Save filter" : "Create filter"} onCancel={onClose} />
      </form>
    </Modal>
  );
}

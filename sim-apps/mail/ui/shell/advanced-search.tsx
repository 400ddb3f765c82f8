import { type SubmitEvent, useId, useState } from "react";
import { isoDay } from "../../../../core/time.ts";
import { parseDay } from "../../../kit/days.ts";
import { Modal } from "../../../kit/ui/modal.tsx";
import { NO_CRITERIA, readCriteria, writeCriteria, writeTerm } from "../../search/write.ts";
import { VIEW_NAMES, VIEWS } from "../../vocabulary.ts";
import { useMailbox } from "../client.ts";
import { CriteriaFields } from "../widgets/criteria-fields.tsx";
import { DialogButtons } from "../widgets/dialogs.tsx";
import { CheckField, DayField, type Failure, FieldError, TextField } from "../widgets/fields.tsx";

const BLANK = { ...NO_CRITERIA, without: "", scope: "", after: "", before: "", unread: false, starred: false };
type Form = typeof BLANK;

function searchFrom(form: Form, today: string): string | Failure {
  const [after, before] = [parseDay(form.after, today) ?? "", parseDay(form.before, today) ?? ""];
  const unreadable = (["after", "before"] as const).find(
    (field) => form[field].trim() && !parseDay(form[field], today),
  );
  if (unreadable) return { field: unreadable, message: "Enter a date such as 2026-03-14." };
  if (after && before && before <= after) return { field: "before", message: "This must be the later date." };
  const terms = [
    form.scope,
    form.unread ? "is:unread" : "",
    form.starred ? "is:starred" : "",
    writeTerm("after", after),
    writeTerm("before", before),
    ...(form.without.match(/"[^"]+"|[^\s"()]+/g) ?? []).map((word) => `-${word}`),
    writeCriteria(form),
  ];
  return terms.filter(Boolean).join(" ") || { message: "Fill in at least one field." };
}

interface AdvancedSearchProps {
  /** What the search box holds, which the form narrows. */
  words: string;
  onSearch(text: string): void;
  onClose(): void;
}

export function AdvancedSearch({ words, onSearch, onClose }: AdvancedSearchProps) {
  const { labels, now } = useMailbox();
  const today = isoDay(now);
  const scopeId = useId();
  const [form, setForm] = useState({ ...BLANK, ...readCriteria(words) });
  const [failure, setFailure] = useState<Failure>();
  const change = (fields: Partial<Form>) => setForm({ ...form, ...fields });
  const errorAt = (field?: string) => (failure?.field === field ? failure?.message : undefined);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const search = searchFrom(form, today);
    if (typeof search === "string") onSearch(search);
    else setFailure(search);
  };
  return (
    <Modal title="Advanced search" className="modal-wide" onClose={onClose}>
      <form className="modal-body" onSubmit={submit}>
        <div className="field-grid">
          <CriteriaFields criteria={form} onChange={change} />
          <TextField label="Doesn’t have" value={form.without} onChange={(without) => change({ without })} />
          <div className="field">
            <label htmlFor={scopeId}>Look in</label>
            <select id={scopeId} value={form.scope} onChange={(event) => change({ scope: event.target.value })}>
              <option value="">All mail</option>
              <option value="in:anywhere">All mail, Spam and Trash</option>
              {VIEWS.filter((view) => view !== "all").map((view) => (
                <option key={view} value={`in:${view}`}>
                  {VIEW_NAMES[view]}
                </option>
              ))}
              {labels.map(({ id, name }) => (
                <option key={id} value={writeTerm("label", name)}>{`Label: ${name}`}</option>
              ))}
            </select>
          </div>
          <DayField
            label="On or after"
            text={form.after}
            today={today}
            error={errorAt("after")}
            onChange={(after) => change({ after })}
          />
          <DayField
            label="Before"
            text={form.before}
            today={today}
            error={errorAt("before")}
            onChange={(before) => change({ before })}
          />
        </div>
        <div className="check-row">
          <CheckField checked={form.hasAttachment} onChange={(hasAttachment) => change({ hasAttachment })}>
            Has attachment
          </CheckField>
          <CheckField checked={form.unread} onChange={(unread) => change({ unread })}>
            Unread
          </CheckField>
          <CheckField checked={form.starred} onChange={(starred) => change({ starred })}>
            Starred
          </CheckField>
        </div>
        <FieldError message={errorAt()} />
        <DialogButtons action="Search" onCancel={onClose} />
      </form>
    </Modal>
  );
}

import { useId, useState } from "react";
import { dayStart } from "../../../../core/time.ts";
import { addDays, parseDay } from "../../../kit/days.ts";
import { countOf, formatDate } from "../../../kit/format.ts";
import { DateField } from "../../../kit/ui/date-field.tsx";
import { daysOfSeries, describeFrequency } from "../../shared/recurrence.ts";
import { daysBetween, formatMinute, formatTiming, parseMinute, timingOf, type When } from "../../shared/when.ts";
import { ZONES, type Zone, zoneLabel } from "../../shared/zones.ts";
import { FREQUENCIES, type Frequency, LIMITS } from "../../vocabulary.ts";
import { type EventView, useWorkspace } from "../client.ts";
import type { FieldsProps, Form } from "./form.ts";

const USUAL_SERIES_DAYS = 84;

function DayField({ label, text, onChange }: { label: string; text: string; onChange(text: string): void }) {
  const id = useId();
  return (
    <div className="field wide">
      <label htmlFor={id}>{label}</label>
      <DateField label={label} text={text} onChange={onChange} today={useWorkspace().today} input={{ id }} />
    </div>
  );
}

function ClockField({ label, text, onChange }: { label: string; text: string; onChange(text: string): void }) {
  const showAsRead = () => {
    const minute = parseMinute(text);
    if (minute !== undefined && formatMinute(minute) !== text) onChange(formatMinute(minute));
  };
  return (
    <label className="field">
      {label}
      <input
        value={text}
        maxLength={12}
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        onBlur={showAsRead}
      />
    </label>
  );
}

interface Props extends FieldsProps {
  when: When | undefined;
  /** The rule of the series that is being edited. */
  original: EventView["repeat"];
}

function repeatHint({ form, when, original }: Props, today: string): string | undefined {
  const until = parseDay(form.until, today);
  if (original) {
    const isChanged = form.frequency !== original.frequency || until !== original.until;
    return isChanged ? "Your changes will apply to this and all following events." : undefined;
  }
  if (!form.frequency || !when || !until || until < when.day || daysBetween(when.day, until) > LIMITS.seriesDays)
    return;
  const days = daysOfSeries(form.frequency, when.day, until);
  return `${countOf(days.length, "event")}, the last on ${formatDate(days.at(-1) ?? until)}`;
}

export function TimeFields(props: Props) {
  const { form, change, when } = props;
  const { today } = useWorkspace();
  const day = when?.day ?? today;
  // An end follows its start until it has been typed itself.
  const [kept, setKept] = useState(() => ({
    minutes: form.allDay ? 30 : when?.minutes,
    days: form.allDay ? when && when.minutes / (24 * 60) : 1,
  }));
  const changeStart = (start: string) => {
    const minute = parseMinute(start);
    change({ start, ...(minute !== undefined && kept.minutes && { end: formatMinute(minute + kept.minutes) }) });
  };
  const changeDay = (text: string) => {
    const first = parseDay(text, today);
    change({ day: text, ...(first && kept.days && { lastDay: formatDate(addDays(first, kept.days - 1)) }) });
  };
  const changeEnd = (fields: Partial<Form>, typed: keyof typeof kept) => {
    setKept({ ...kept, [typed]: undefined });
    change(fields);
  };
  const changeFrequency = (frequency: Frequency | "") =>
    change({ frequency, until: form.until || formatDate(addDays(day, USUAL_SERIES_DAYS)) });
  const hint = repeatHint(props, today);
  return (
    <>
      <div className="field-row">
        <DayField label="Date" text={form.day} onChange={changeDay} />
        {form.allDay ? (
          <DayField label="End date" text={form.lastDay} onChange={(lastDay) => changeEnd({ lastDay }, "days")} />
        ) : (
          <>
            <ClockField label="Start" text={form.start} onChange={changeStart} />
            <ClockField label="End" text={form.end} onChange={(end) => changeEnd({ end }, "minutes")} />
          </>
        )}
      </div>
      <div className="field-row">
        <label className="field wide">
          Time zone
          <select
            value={form.allDay ? "UTC" : form.zone}
            disabled={form.allDay}
            onChange={({ target }) => change({ zone: target.value as Zone })}
          >
            {ZONES.map((zone) => (
              <option key={zone} value={zone}>
                {zoneLabel(zone, when ? timingOf({ ...when, zone }).start : dayStart(day))}
              </option>
            ))}
          </select>
        </label>
        <label className="check">
          <input type="checkbox" checked={form.allDay} onChange={({ target }) => change({ allDay: target.checked })} />
          All day
        </label>
      </div>
      {when && when.zone !== "UTC" && <p className="hint">In office time: {formatTiming(timingOf(when))}</p>}
      <div className="field-row">
        <label className="field wider">
          Repeat
          <select value={form.frequency} onChange={({ target }) => changeFrequency(target.value as Frequency)}>
            <option value="">Does not repeat</option>
            {FREQUENCIES.map((frequency) => (
              <option key={frequency} value={frequency}>
                {describeFrequency(frequency, day)}
              </option>
            ))}
          </select>
        </label>
        {form.frequency && <DayField label="Until" text={form.until} onChange={(until) => change({ until })} />}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </>
  );
}

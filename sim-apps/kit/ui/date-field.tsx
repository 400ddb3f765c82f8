import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, useState } from "react";
import { dayStart } from "../../../core/time.ts";
import { addDays, monthStart, parseDay } from "../days.ts";
import { dateFormatter, formatDate } from "../format.ts";

const formatMonth = dateFormatter({ month: "long", year: "numeric" });
const formatFullDay = dateFormatter({ weekday: "long", month: "long", day: "numeric", year: "numeric" });
const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
/** Always six weeks, so that the month buttons stay where they are. */
const DAYS_SHOWN = 42;

interface MonthGridProps {
  selected?: string | undefined;
  today: string;
  onPick(day: string): void;
}

/**
 * A month to pick a day from. Apps style `.month-header`, `.month-step` and `.month-days button`, which has
 * `aria-pressed`, `aria-current` and `data-outside`.
 */
export function MonthGrid({ selected, today, onPick }: MonthGridProps) {
  const home = monthStart(selected ?? today);
  // Paging is forgotten when the selection moves to another month.
  const [paged, setPaged] = useState({ home, month: home });
  const month = paged.home === home ? paged.month : home;
  const page = (months: number) => setPaged({ home, month: monthStart(month, months) });
  const first = addDays(month, -new Date(dayStart(month)).getUTCDay());
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => addDays(first, index));
  return (
    <div className="month-grid">
      <div className="month-header">
        <button type="button" className="month-step" aria-label="Previous month" onClick={() => page(-1)}>
          <ChevronLeft size={16} aria-hidden />
        </button>
        <strong aria-live="polite">{formatMonth(month)}</strong>
        <button type="button" className="month-step" aria-label="Next month" onClick={() => page(1)}>
          <ChevronRight size={16} aria-hidden />
        </button>
      </div>
      <div className="month-days">
        {WEEKDAYS.map((weekday) => (
          <small key={weekday} aria-hidden>
            {weekday}
          </small>
        ))}
        {days.map((day) => (
          <button
            key={day}
            type="button"
            aria-label={formatFullDay(day)}
            aria-pressed={day === selected}
            aria-current={day === today ? "date" : undefined}
            data-outside={monthStart(day) !== month}
            onClick={() => onPick(day)}
          >
            {Number(day.slice(-2))}
          </button>
        ))}
      </div>
    </div>
  );
}

interface DateFieldProps {
  /** Names the field, unless `input` has an `id` for a label of the app's own. */
  label: string;
  /** As typed. Read it with `parseDay`. */
  text: string;
  onChange(text: string): void;
  today: string;
  input?: ComponentProps<"input">;
}

/** A day, typed or picked. Apps style `.date-field`, its `input`, `.date-field-button` and `.date-popover`. */
export function DateField({ label, text, onChange, today, input }: DateFieldProps) {
  const [open, setOpen] = useState(false);
  const day = parseDay(text, today);
  const pick = (picked: string) => {
    onChange(formatDate(picked));
    setOpen(false);
  };
  return (
    <div className="date-field">
      <input
        aria-label={input?.id ? undefined : label}
        placeholder="MM/DD/YYYY"
        autoComplete="off"
        {...input}
        value={text}
        onChange={(event) => onChange(event.target.value)}
        onBlur={(event) => {
          // Shows how the date was understood.
          if (day && formatDate(day) !== text) onChange(formatDate(day));
          input?.onBlur?.(event);
        }}
      />
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger className="date-field-button" aria-label={`Calendar for ${label}`} disabled={input?.disabled}>
          <CalendarDays size={15} aria-hidden />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="date-popover"
            aria-label="Calendar"
            align="end"
            sideOffset={6}
            collisionPadding={8}
          >
            <MonthGrid selected={day} today={today} onPick={pick} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}

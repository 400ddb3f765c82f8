import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, useState } from "react";
import { dayStart } from "../../../../core/time.ts";
import { dateFormatter, formatDate } from "../../../kit/format.ts";
import { Button } from "../parts/button.tsx";
import { formatFullDay } from "../parts/value.tsx";
import { useWorkspace } from "../shell/workspace.ts";
import { addDays, monthStart, parseDay } from "./parse.ts";

const formatMonth = dateFormatter({ month: "long", year: "numeric" });
const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
/** Always six weeks, so that the month buttons stay where they are. */
const DAYS_SHOWN = 42;

function Calendar({ selected, today, onPick }: { selected?: string; today: string; onPick(day: string): void }) {
  const [month, setMonth] = useState(monthStart(selected ?? today));
  const first = addDays(month, -new Date(dayStart(month)).getUTCDay());
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => addDays(first, index));
  return (
    <>
      <div className="calendar-header">
        <button
          type="button"
          className="icon-button"
          aria-label="Previous month"
          onClick={() => setMonth(monthStart(month, -1))}
        >
          <ChevronLeft size={16} aria-hidden />
        </button>
        <strong aria-live="polite">{formatMonth(month)}</strong>
        <button
          type="button"
          className="icon-button"
          aria-label="Next month"
          onClick={() => setMonth(monthStart(month, 1))}
        >
          <ChevronRight size={16} aria-hidden />
        </button>
      </div>
      <div className="calendar-days">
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
      <Button small tone="quiet" onClick={() => onPick(today)}>
        Today
      </Button>
    </>
  );
}

interface DateInputProps {
  label: string;
  text: string;
  onChange(text: string): void;
  input: ComponentProps<"input">;
}

export function DateInput({ label, text, onChange, input }: DateInputProps) {
  const { today } = useWorkspace();
  const [open, setOpen] = useState(false);
  const day = parseDay(text, today);
  const pick = (picked: string) => {
    onChange(formatDate(picked));
    setOpen(false);
  };
  return (
    <div className="control-box">
      <input
        {...input}
        placeholder="MM/DD/YYYY"
        value={text}
        onChange={(event) => onChange(event.target.value)}
        // Shows how the date was understood.
        onBlur={() => day && formatDate(day) !== text && onChange(formatDate(day))}
      />
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger className="icon-button" aria-label={`Calendar for ${label}`}>
          <CalendarDays size={15} aria-hidden />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popover calendar"
            aria-label="Calendar"
            align="end"
            sideOffset={6}
            collisionPadding={8}
          >
            <Calendar selected={day} today={today} onPick={pick} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </div>
  );
}

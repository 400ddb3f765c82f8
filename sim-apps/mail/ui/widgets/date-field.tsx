import { CalendarDays, ChevronLeft, ChevronRight } from "lucide-react";
import { Popover } from "radix-ui";
import { useState } from "react";
import { DAY, dayStart, isoDay } from "../../../../core/time.ts";
import { formatDate } from "../../../kit/format.ts";
import { parseDay } from "../../search/dates.ts";
import { useMailbox } from "../client.ts";
import { formatMonth } from "../wording.ts";
import { IconButton } from "./buttons.tsx";
import { TextField } from "./fields.tsx";

const WEEKDAYS = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];

function monthStart(time: number, monthsLater = 0): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater, 1);
}

function Calendar({ chosen, onChoose }: { chosen: string | null; onChoose(day: string): void }) {
  const { now } = useMailbox();
  const [month, setMonth] = useState(monthStart(chosen ? dayStart(chosen) : now));
  const days = Array.from({ length: (monthStart(month, 1) - month) / DAY }, (_, index) => isoDay(month + index * DAY));
  return (
    <>
      <div className="calendar-head">
        <IconButton icon={ChevronLeft} label="Previous month" onClick={() => setMonth(monthStart(month, -1))} />
        <strong aria-live="polite">{formatMonth(month)}</strong>
        <IconButton icon={ChevronRight} label="Next month" onClick={() => setMonth(monthStart(month, 1))} />
      </div>
      <div className="calendar-days">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden>
            {name}
          </span>
        ))}
        {days.map((day, index) => (
          <button
            key={day}
            type="button"
            style={index === 0 ? { gridColumnStart: new Date(month).getUTCDay() + 1 } : undefined}
            aria-label={formatDate(day)}
            aria-pressed={day === chosen}
            aria-current={day === isoDay(now) ? "date" : undefined}
            onClick={() => onChoose(day)}
          >
            {index + 1}
          </button>
        ))}
      </div>
    </>
  );
}

interface DateFieldProps {
  label: string;
  value: string;
  error?: string;
  onChange(text: string): void;
}

export function DateField(props: DateFieldProps) {
  const [open, setOpen] = useState(false);
  const choose = (day: string) => {
    props.onChange(day);
    setOpen(false);
  };
  return (
    <TextField {...props} placeholder="YYYY-MM-DD">
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger asChild>
          <IconButton icon={CalendarDays} label={`Calendar for ${props.label}`} />
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content className="popover calendar" aria-label="Choose a day" align="end" sideOffset={6}>
            <Calendar chosen={parseDay(props.value)} onChoose={choose} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    </TextField>
  );
}

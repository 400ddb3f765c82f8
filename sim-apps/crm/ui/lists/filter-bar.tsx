import { Check, ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, useState } from "react";
import { parseDay } from "../../../kit/days.ts";
import { Menu, MenuCheckbox, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import type { Field } from "../../shared/fields.ts";
import type { Filter } from "../../shared/lists.ts";
import { FormFields } from "../forms/form-field.tsx";
import { parseNumber } from "../forms/parse.ts";
import { useForm } from "../forms/use-form.ts";
import { Button } from "../parts/button.tsx";
import { SearchBox } from "../parts/search-box.tsx";
import { type ParamChanges, useUrlParams } from "../parts/use-url-params.ts";
import { textOf } from "../parts/value.tsx";
import { useWorkspace } from "../shell/workspace.ts";

function Pill({ label, summary, ...props }: { label: string; summary: string } & ComponentProps<"button">) {
  return (
    <button type="button" {...props} className="pill" data-applied={summary !== ""} title={summary || undefined}>
      <span>{summary ? `${label}: ${summary}` : label}</span>
      <ChevronDown size={14} aria-hidden />
    </button>
  );
}

function ChoiceFilter({ filter }: { filter: Filter }) {
  const { params, update } = useUrlParams();
  const { users } = useWorkspace();
  const options = new Map<string, string>(
    filter.type === "choice"
      ? filter.options.map((option) => [option, option])
      : [
          ["me", "Me"],
          ["team", "My team"],
          ...users.map(({ id, name, active }) => [id, active ? name : `${name} (inactive)`] as const),
        ],
  );
  const chosen = (params.get(filter.key) ?? "").split(",").filter(Boolean);
  const names = chosen.map((value) => options.get(value) ?? value);
  const toggle = (value: string) => {
    const next = [...options.keys()].filter((option) => chosen.includes(option) !== (option === value));
    update({ [filter.key]: next.join(",") });
  };
  return (
    <Menu
      trigger={<Pill label={filter.label} summary={names.length > 2 ? `${names.length} selected` : names.join(", ")} />}
    >
      <MenuItem disabled={chosen.length === 0} onSelect={() => update({ [filter.key]: null })}>
        Clear selection
      </MenuItem>
      <MenuSeparator />
      {[...options].map(([value, name]) => (
        <MenuCheckbox key={value} checked={chosen.includes(value)} onCheckedChange={() => toggle(value)}>
          <span className="menu-check">
            {chosen.includes(value) && <Check size={12} strokeWidth={3} aria-hidden />}
          </span>
          {name}
        </MenuCheckbox>
      ))}
    </Menu>
  );
}

interface RangeFormProps {
  fields: Field[];
  initial: Record<string, string | number | null>;
  onApply(changes: ParamChanges): void;
}

function RangeForm({ fields, initial, onApply }: RangeFormProps) {
  const apply = (values: RangeFormProps["initial"]) =>
    onApply(Object.fromEntries(fields.map(({ key }) => [key, String(values[key] ?? "")])));
  const form = useForm({ fields, initial, onSubmit: apply });
  return (
    <form className="range-form" {...form.props}>
      <FormFields form={form} />
      <div className="actions">
        <Button onClick={() => apply({})}>Clear</Button>
        <Button type="submit" tone="primary">
          Apply
        </Button>
      </div>
    </form>
  );
}

function RangeFilter({ filter: { key, label, type } }: { filter: Filter }) {
  const { params, update } = useUrlParams();
  const { today } = useWorkspace();
  const [open, setOpen] = useState(false);
  const fields: Field[] = [
    { key: `${key}Min`, type, label: type === "day" ? "On or after" : "At least" },
    { key: `${key}Max`, type, label: type === "day" ? "On or before" : "At most" },
  ];
  const boundIn = (text: string) => (type === "day" ? parseDay(text, today) : parseNumber(text)) ?? null;
  const bounds = Object.fromEntries(fields.map((field) => [field.key, boundIn(params.get(field.key) ?? "")]));
  const [min, max] = Object.values(bounds).map((bound) => textOf(type, bound));
  const summary = min && max ? `${min} – ${max}` : (min && `from ${min}`) || (max && `up to ${max}`) || "";
  const apply = (changes: ParamChanges) => {
    update(changes);
    setOpen(false);
  };
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Pill label={label} summary={summary} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover"
          aria-label={`${label} filter`}
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <RangeForm fields={fields} initial={bounds} onApply={apply} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export function FilterBar({ searchLabel, filters }: { searchLabel: string; filters: readonly Filter[] }) {
  const { params, update } = useUrlParams();
  const applied = [...params.keys()].filter((key) => key !== "sort" && key !== "page");
  return (
    <search className="filter-bar" aria-label="Filters">
      <SearchBox label={searchLabel} />
      {filters.map((filter) =>
        filter.type === "choice" || filter.type === "user" ? (
          <ChoiceFilter key={filter.key} filter={filter} />
        ) : (
          <RangeFilter key={filter.key} filter={filter} />
        ),
      )}
      {applied.length > 0 && (
        <Button tone="quiet" onClick={() => update(Object.fromEntries(applied.map((key) => [key, null])))}>
          Clear filters
        </Button>
      )}
    </search>
  );
}

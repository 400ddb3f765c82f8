/** The parts of a list whose search, filters and page are kept in the address. */

import { ChevronLeft, ChevronRight, Search } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import { Button } from "./layout.tsx";

export const MAX_SEARCH_LENGTH = 200;
const TYPING_PAUSE_MS = 250;

export function useListing() {
  const [params, setParams] = useSearchParams();
  const page = Number(params.get("page"));
  return {
    search: (params.get("q") ?? "").slice(0, MAX_SEARCH_LENGTH),
    page: Number.isSafeInteger(page) ? Math.max(1, page) : 1,
    /** A parameter's value, if it is one of these. */
    choice: <T extends string>(name: string, options: readonly T[]) => options.find((one) => one === params.get(name)),
    /** Goes back to the first page, unless the changes name another. */
    change(changes: Record<string, string>) {
      const entries = Object.entries({ ...Object.fromEntries(params), page: "", ...changes });
      setParams(
        entries.filter(([, value]) => value !== ""),
        { replace: true },
      );
    },
  };
}

export function SearchField({ label, placeholder }: { label: string; placeholder: string }) {
  const { search, change } = useListing();
  const [text, setText] = useState(search);
  const settled = useDebounced(text, TYPING_PAUSE_MS);
  const apply = useEffectEvent((q: string) => q === search || change({ q }));
  useEffect(() => void apply(settled), [settled]);
  // The search in the top bar changes the address too.
  const adopt = useEffectEvent((q: string) => q === settled || setText(q));
  useEffect(() => void adopt(search), [search]);
  return (
    <div className="search">
      <Search size={15} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        maxLength={MAX_SEARCH_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </div>
  );
}

export type Option = string | { value: string; label: string };

export function Options({ of }: { of: readonly Option[] }) {
  return of.map((option) => {
    const { value, label } = typeof option === "string" ? { value: option, label: option } : option;
    return (
      <option key={value} value={value}>
        {label}
      </option>
    );
  });
}

export function Filter({ label, value, options }: { label: string; value?: string; options: readonly Option[] }) {
  const { change } = useListing();
  const name = label.toLowerCase();
  return (
    <select aria-label={label} value={value ?? ""} onChange={(event) => change({ [name]: event.target.value })}>
      <Options of={[{ value: "", label: `Any ${name}` }, ...options]} />
    </select>
  );
}

export function Pager({ page, pageSize, total }: { page: number; pageSize: number; total: number }) {
  const { change } = useListing();
  const turn = (pages: number) => () => {
    change({ page: String(page + pages) });
    document.querySelector("main")?.scrollTo(0, 0);
  };
  if (total === 0) return null;
  return (
    <nav className="pager" aria-label="Pages">
      {`${(page - 1) * pageSize + 1}–${Math.min(total, page * pageSize)} of ${total}`}
      <Button label="Previous page" disabled={page === 1} onClick={turn(-1)}>
        <ChevronLeft size={15} aria-hidden />
      </Button>
      <Button label="Next page" disabled={page * pageSize >= total} onClick={turn(1)}>
        <ChevronRight size={15} aria-hidden />
      </Button>
    </nav>
  );
}

import { ChevronLeft, ChevronRight, Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { useDebounced } from "../../../kit/ui/use-debounced.ts";
import { MAX_LINE, PAGE_SIZE } from "../../vocabulary.ts";
import { useAddress } from "./use-address.ts";

interface HeaderProps {
  title: string;
  /** For the browser's tab, where the heading says too little. */
  tabTitle?: string;
  parent?: { label: string; to: string };
  children?: ReactNode;
}

export function PageHeader({ title, tabTitle = title, parent, children }: HeaderProps) {
  useEffect(() => {
    document.title = `${tabTitle} – Tackline`;
  }, [tabTitle]);
  return (
    <header className="page-header">
      {parent && (
        <>
          <Link to={parent.to} className="muted">
            {parent.label}
          </Link>
          <ChevronRight size={13} className="muted" aria-hidden />
        </>
      )}
      <h1 className="grow truncate">{title}</h1>
      {children}
    </header>
  );
}

/** Links that set one part of the address. The first is the default. */
export function Tabs<Value extends string>(props: { param: string; current: Value; tabs: Record<Value, string> }) {
  const { searchWith } = useAddress();
  return (
    <nav className="tabs" aria-label="Views">
      {Object.entries<string>(props.tabs).map(([value, label], index) => (
        <Link
          key={value}
          to={{ search: searchWith({ [props.param]: index === 0 ? [] : [value], commit: [] }) }}
          aria-current={value === props.current ? "page" : undefined}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

export function Pager({ page, total, children }: { page: number; total: number; children?: ReactNode }) {
  const { go } = useAddress();
  const last = Math.min(page * PAGE_SIZE, total);
  const turn = (label: string, to: number, disabled: boolean, Icon: typeof ChevronLeft) => (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      disabled={disabled}
      onClick={() => go({ page: [String(to)] })}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
  return (
    <footer className="pager">
      <span className="grow">{children}</span>
      {total > PAGE_SIZE && (
        <>
          {`${(page - 1) * PAGE_SIZE + 1}–${last} of ${total}`}
          {turn("Previous page", page - 1, page === 1, ChevronLeft)}
          {turn("Next page", page + 1, last === total, ChevronRight)}
        </>
      )}
    </footer>
  );
}

/** Narrows a list as one types, through `q` in the address. */
export function ListSearch({ label }: { label: string }) {
  const { q, go } = useAddress();
  const [draft, setDraft] = useState<string>();
  const settled = useDebounced(draft, 200);
  useEffect(() => {
    if (draft === undefined || settled !== draft) return;
    if (q === draft) setDraft(undefined);
    else go({ q: draft ? [draft] : [] }, { replace: true });
  }, [draft, settled, q, go]);
  return (
    <div className="search-box">
      <Search size={14} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_LINE}
        value={draft ?? q}
        onChange={(event) => setDraft(event.target.value)}
      />
    </div>
  );
}

export function Property({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="property">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function TableHead({ columns }: { columns: Record<string, number | undefined> }) {
  return (
    <thead>
      <tr>
        {Object.entries(columns).map(([label, width]) => (
          <th key={label} style={{ width }}>
            {label}
          </th>
        ))}
      </tr>
    </thead>
  );
}

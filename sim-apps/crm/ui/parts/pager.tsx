import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type LucideIcon } from "lucide-react";
import { formatNumber } from "../../../kit/format.ts";
import { PAGE_SIZE } from "../../shared/lists.ts";
import { useUrlParams } from "./use-url-params.ts";

export function Pager({ page, total }: { page: number; total: number }) {
  const { update } = useUrlParams();
  if (total === 0) return null;
  const last = Math.ceil(total / PAGE_SIZE);
  const step = (label: string, Icon: LucideIcon, to: number) => (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      disabled={to === page || to < 1 || to > last}
      onClick={({ currentTarget }) => {
        update({ page: to === 1 ? null : String(to) });
        currentTarget.closest("main")?.scrollTo(0, 0);
      }}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
  const [from, to] = [(page - 1) * PAGE_SIZE + 1, Math.min(total, page * PAGE_SIZE)];
  return (
    <nav className="pager" aria-label="Pages">
      <span className="grow">{`${formatNumber(from)}–${formatNumber(to)} of ${formatNumber(total)}`}</span>
      {step("First page", ChevronsLeft, 1)}
      {step("Previous page", ChevronLeft, page - 1)}
      <span className="pager-position">{`Page ${page} of ${last}`}</span>
      {step("Next page", ChevronRight, page + 1)}
      {step("Last page", ChevronsRight, last)}
    </nav>
  );
}

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useSearchParams } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { LIMITS } from "../../shared/vocabulary.ts";
import { IconButton } from "../parts/buttons.tsx";

/** A list's settings, which live in the address. Changing any goes back to the first page. */
export function useListParams() {
  const [params, setParams] = useSearchParams();
  const change = (changes: Record<string, string>) => {
    const all = Object.entries({ ...Object.fromEntries(params), page: "", ...changes });
    setParams(all.filter(([, value]) => value !== ""));
  };
  const page = Number(params.get("page"));
  return { params, change, page: Number.isSafeInteger(page) && page > 0 ? page : 1 };
}

export function Pager({ page, total, noun }: { page: number; total: number; noun: string }) {
  const { change } = useListParams();
  const last = Math.min(total, page * LIMITS.pageSize);
  if (total <= LIMITS.pageSize) return <p className="pager">{countOf(total, noun)}</p>;
  const turn = (by: number) => () => change({ page: String(page + by) });
  return (
    <div className="pager">
      {(page - 1) * LIMITS.pageSize + 1}–{last} of {countOf(total, noun)}
      <IconButton icon={ChevronLeft} label="Previous page" disabled={page === 1} onClick={turn(-1)} />
      <IconButton icon={ChevronRight} label="Next page" disabled={last === total} onClick={turn(1)} />
    </div>
  );
}

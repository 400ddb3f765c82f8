import { useNavigate, useSearchParams } from "react-router";

export type ParamChanges = Record<string, string | null>;

/** The URL's query, and a way to change parts of it. Any change but to the page goes back to the first page. */
export function useUrlParams() {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const update = (changes: ParamChanges, { replace = false } = {}) => {
    // From the address bar, since a debounced change may come from an earlier render.
    const next = new URLSearchParams(window.location.search);
    next.delete("page");
    for (const [key, value] of Object.entries(changes)) {
      if (value) next.set(key, value);
      else next.delete(key);
    }
    void navigate({ search: next.toString() }, { replace });
  };
  const page = Number(params.get("page"));
  return { params, update, page: Number.isSafeInteger(page) && page > 0 ? page : 1 };
}

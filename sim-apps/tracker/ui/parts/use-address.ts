import { useCallback } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { MAX_LINE } from "../../vocabulary.ts";

type Changes = Readonly<Record<string, readonly string[]>>;

/** Any other change starts again from the first page. */
function changed(search: string | URLSearchParams, changes: Changes): string {
  const params = new URLSearchParams(search);
  for (const [name, values] of Object.entries({ page: [], ...changes })) {
    params.delete(name);
    for (const value of values) params.append(name, value);
  }
  return params.toString();
}

/** A list's search, filters, order and page, which all live in the address. */
export function useAddress() {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const go = useCallback(
    (changes: Changes, options?: { replace: boolean }) =>
      void navigate({ search: changed(window.location.search, changes) }, options),
    [navigate],
  );
  return {
    params,
    go,
    q: (params.get("q") ?? "").slice(0, MAX_LINE),
    page: Number(/^[1-9]\d{0,5}$/.exec(params.get("page") ?? "") ?? 1),
    searchWith: (changes: Changes) => changed(params, changes),
    /** The one of `values` that the address names, or else the first. */
    oneOf: <T extends string>(name: string, values: readonly [T, ...T[]]) =>
      values.find((value) => value === params.get(name)) ?? values[0],
  };
}

import { z } from "zod";
import { query } from "../model/context.ts";
import { oneOf, search } from "../model/inputs.ts";
import { filterRecords, sortRecords } from "../model/list-selection.ts";
import { listRow } from "../model/list-values.ts";
import { pageOf } from "../model/order.ts";
import { totalAmount } from "../shared/deals.ts";
import { LIST_NAMES, LISTS, PAGE_SIZE } from "../shared/lists.ts";

export const list = query({
  /** `search` is the list's URL query. */
  input: z.object({ list: oneOf(LIST_NAMES), search, size: z.int().min(1).max(PAGE_SIZE).default(PAGE_SIZE) }),
  run(context, { list, search, size }) {
    const params = new URLSearchParams(search);
    const { sort, records } = sortRecords(context, list, filterRecords(context, list, params), params.get("sort"));
    const { rows, ...paging } = pageOf(records, Math.trunc(Number(params.get("page"))) || 1, size);
    return {
      ...paging,
      sort,
      amount: list === "deals" ? totalAmount(records.filter((record) => "stage" in record)) : null,
      rows: rows.map((record) => listRow(context, LISTS[list].kind, record)),
    };
  },
});

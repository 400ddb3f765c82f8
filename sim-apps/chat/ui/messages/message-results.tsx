import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { countOf } from "../../../kit/format.ts";
import type { ApiError } from "../../../kit/ui/transport.ts";
import type { MessageList } from "../client.ts";
import { Button } from "../widgets/controls.tsx";
import { Pending } from "../widgets/states.tsx";
import { Message } from "./message.tsx";

export function usePage(): number {
  const page = Number(useSearchParams()[0].get("page"));
  return Number.isSafeInteger(page) && page > 0 ? page : 1;
}

/** Messages from anywhere, a page at a time. `children` shows when there are none. */
export function MessageResults({
  query,
  children,
}: {
  query: UseQueryResult<MessageList, ApiError>;
  children: ReactNode;
}) {
  const [params, setParams] = useSearchParams();
  if (!query.data) return <Pending query={query} />;
  const { total, page, pages, rows } = query.data;
  if (total === 0) return children;
  const turnTo = (wanted: number) => setParams({ ...Object.fromEntries(params), page: String(wanted) });
  return (
    <>
      <div className="results-bar">
        <span>
          {countOf(total, "message")}, newest first{pages > 1 && ` · page ${page} of ${pages}`}
        </span>
        {pages > 1 && (
          <>
            <Button disabled={page === 1} onClick={() => turnTo(page - 1)}>
              Newer
            </Button>
            <Button disabled={page === pages} onClick={() => turnTo(page + 1)}>
              Older
            </Button>
          </>
        )}
      </div>
      <section key={page} className="results" aria-label="Results">
        {rows.map((message) => (
          <Message key={message.id} message={message} setting="list" />
        ))}
      </section>
    </>
  );
}

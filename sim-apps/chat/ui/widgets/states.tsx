import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import type { ApiError } from "../../../kit/ui/transport.ts";

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <MessagesSquare size={36} aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** Stands in for a query's result while it loads, or once it has failed. */
export function Pending({ query: { error, refetch } }: { query: { error: ApiError | null; refetch(): unknown } }) {
  if (!error) {
    return (
      <div className="skeleton" role="status" aria-label="Loading" aria-busy>
        <i />
        <i />
        <i />
      </div>
    );
  }
  if (error.rule === "not-found") return <Empty title="Not found">{error.message}</Empty>;
  return (
    <div className="empty" role="alert">
      <p>{error.message}</p>
      {error.rule === "unavailable" && (
        <button type="button" className="button" onClick={refetch}>
          Retry
        </button>
      )}
    </div>
  );
}

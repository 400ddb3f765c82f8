import type { UseQueryResult } from "@tanstack/react-query";
import { Compass, Inbox, type LucideIcon, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "react-router";
import type { ApiError } from "../../../kit/ui/transport.ts";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Keelson`;
  }, [title]);
}

export function Empty({
  title,
  icon: Icon = Inbox,
  children,
}: {
  title: string;
  icon?: LucideIcon;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <Icon size={26} strokeWidth={1.5} aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function NotFound({ message = "There is nothing at this address." }: { message?: string }) {
  useTitle("Not found");
  return (
    <div className="empty empty-page">
      <Compass size={36} strokeWidth={1.5} aria-hidden />
      <h1>Page not found</h1>
      <p>{message}</p>
      <Link to="/" className="button">
        Go to Home
      </Link>
    </div>
  );
}

/** Shows a query's result, or else that it is loading, found nothing or failed. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T, ApiError>; children(data: T): ReactNode }) {
  if (query.error?.rule === "not-found") return <NotFound message={query.error.message} />;
  if (query.error) {
    return (
      <div role="alert">
        <Empty title="This couldn’t be loaded" icon={TriangleAlert}>
          <p>{query.error.message}</p>
          <button type="button" className="button" onClick={() => void query.refetch()}>
            Retry
          </button>
        </Empty>
      </div>
    );
  }
  if (query.data !== undefined) return children(query.data);
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

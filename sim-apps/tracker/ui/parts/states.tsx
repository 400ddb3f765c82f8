import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ApiError } from "../../../kit/ui/transport.ts";
import { PageHeader } from "./layout.tsx";

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function NotFound({ message = "Tackline has no page at this address." }: { message?: string }) {
  return (
    <>
      <PageHeader title="Not found" />
      <Empty title={message}>
        <Link to="/issues" className="button">
          Browse all issues
        </Link>
      </Empty>
    </>
  );
}

export function Loaded<T>({ query, children }: { query: UseQueryResult<T, ApiError>; children(data: T): ReactNode }) {
  const { error, data, isPlaceholderData } = query;
  if (error?.rule === "not-found") return <NotFound message={error.message} />;
  if (error) {
    return (
      <Empty title="That didn’t load">
        <p role="alert">{error.message}</p>
        <button type="button" className="button" onClick={() => void query.refetch()}>
          Try again
        </button>
      </Empty>
    );
  }
  if (data === undefined) return <div className="loading" role="status" aria-label="Loading" aria-busy />;
  return (
    <>
      {isPlaceholderData && <div className="refreshing" role="status" aria-label="Loading" aria-busy />}
      {children(data)}
    </>
  );
}

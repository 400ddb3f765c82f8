import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ApiError } from "../../../kit/ui/transport.ts";
import { Button, Page } from "./layout.tsx";

export function NotFound({ message }: { message: string }) {
  return (
    <Page title="Not found" lead={message}>
      <p>
        <Link to="/claims">Search all claims</Link>
      </p>
    </Page>
  );
}

export function Loaded<T>({ query, children }: { query: UseQueryResult<T, ApiError>; children(data: T): ReactNode }) {
  const { data, error, isPlaceholderData, refetch } = query;
  if (error?.rule === "not-found") return <NotFound message={error.message} />;
  if (error) {
    return (
      <div className="empty" role="alert">
        <p>{error.message}</p>
        <Button onClick={() => void refetch()}>Try again</Button>
      </div>
    );
  }
  if (data === undefined) {
    return (
      <p className="empty" role="status" aria-busy>
        Loading…
      </p>
    );
  }
  return (
    <div className="loaded" aria-busy={isPlaceholderData || undefined}>
      {children(data)}
    </div>
  );
}

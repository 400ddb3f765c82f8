import { Feather } from "lucide-react";
import type { ReactNode } from "react";
import type { ApiError } from "../../../kit/ui/transport.ts";
import { Button } from "./buttons.tsx";

export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="empty">
      <Feather size={30} aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** What stands in for a query's result while there is none. */
export function Pending({ query: { error, refetch } }: { query: { error: ApiError | null; refetch(): unknown } }) {
  if (!error) {
    return (
      <p className="empty" role="status" aria-busy>
        Loading…
      </p>
    );
  }
  if (error.rule === "no-access") return <Empty title="You need access">{error.message}</Empty>;
  if (error.rule !== "unavailable") return <Empty title="Nothing to show">{error.message}</Empty>;
  return (
    <div className="empty" role="alert">
      <p>{error.message}</p>
      <Button onClick={() => refetch()}>Try again</Button>
    </div>
  );
}

export function Problem({ message }: { message: string | undefined }) {
  return (
    message && (
      <p className="problem" role="alert">
        {message}
      </p>
    )
  );
}

import type { UseQueryResult } from "@tanstack/react-query";
import { CalendarOff, type LucideIcon, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTitle } from "../places.ts";
import { Button } from "./buttons.tsx";

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <Icon size={34} strokeWidth={1.4} aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function NotFound() {
  useTitle("Not found");
  return (
    <Empty icon={CalendarOff} title="There’s nothing at this address">
      <Link to="/week">Back to this week</Link>
    </Empty>
  );
}

/** What shows until a query has its result. */
export function Pending({ query: { error, refetch } }: { query: UseQueryResult<unknown, Error> }) {
  if (!error) {
    return (
      <p className="empty" role="status" aria-busy>
        Loading…
      </p>
    );
  }
  return (
    <Empty icon={WifiOff} title="We couldn’t show this">
      <p role="alert">{error.message}</p>
      <Button onClick={() => void refetch()}>Try again</Button>
    </Empty>
  );
}

export function Fault({ message }: { message: string | undefined }) {
  return (
    message && (
      <p className="fault" role="alert">
        {message}
      </p>
    )
  );
}

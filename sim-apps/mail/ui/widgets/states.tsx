import type { UseQueryResult } from "@tanstack/react-query";
import { CloudOff, Compass, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ApiError } from "../../../kit/ui/transport.ts";
import { useTitle } from "../places.ts";
import { Button } from "./buttons.tsx";

interface NoticeProps {
  icon: LucideIcon;
  title: string;
  text: string;
  alert?: boolean;
  children?: ReactNode;
}

/** Fills a screen that has nothing else to show. */
export function Notice({ icon: Icon, title, text, alert, children }: NoticeProps) {
  return (
    <div className="notice" role={alert ? "alert" : undefined}>
      <span className="notice-icon">
        <Icon size={26} strokeWidth={1.6} aria-hidden />
      </span>
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

function Missing({ text }: { text: string }) {
  return (
    <Notice icon={Compass} title="We can’t find that" text={text}>
      <Link className="button" to="/inbox">
        Go to Inbox
      </Link>
    </Notice>
  );
}

export function NotFound() {
  useTitle("Page not found");
  return <Missing text="There is no page at this address." />;
}

/** Stands in for a query's result while it loads, or after it has failed. */
export function Pending({ query }: { query: UseQueryResult<unknown, ApiError> }) {
  const { error } = query;
  if (!error) {
    return (
      <div className="notice" role="status">
        <span className="spinner" />
        <p>Loading…</p>
      </div>
    );
  }
  if (error.rule !== "unavailable") return <Missing text={error.message} />;
  return (
    <Notice icon={CloudOff} title="This didn’t load" text={error.message} alert>
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </Notice>
  );
}

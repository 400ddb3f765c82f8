import { useEffect } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router";
import { parseDay } from "../../kit/days.ts";
import { LIMITS } from "../vocabulary.ts";
import { useWorkspace } from "./client.ts";

export const VIEWS = ["day", "week", "month", "agenda"] as const;
export type View = (typeof VIEWS)[number];

const DATED_PATH = /^(\/(?:day|week|month|agenda|find|rooms\/[^/]+))(?:\/([^/]+))?\/?$/;

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} – Daymark`;
  }, [title]);
}

/** The day and the other people's calendars that the address names. */
export function usePlace() {
  const { today, people, me } = useWorkspace();
  const { pathname, search } = useLocation();
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const [, page, dayText] = DATED_PATH.exec(pathname) ?? [];
  const named = dayText === undefined ? today : parseDay(dayText, today);
  const isSound = named !== undefined && named >= LIMITS.firstDay && named <= LIMITS.lastDay;
  const others = [...new Set(params.get("with")?.split(","))]
    .flatMap((id) => people.find((person) => person.id === id && person !== me) ?? [])
    .slice(0, LIMITS.calendarsShown);
  const setParam = (name: string, value: string) => {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  /** That day on this page, or on another. */
  const pathTo = (day: string, to = page ?? "/week") => `${to}/${day}${page ? search : ""}`;
  return {
    ...{ page, isSound, others, params, setParam, pathTo },
    day: isSound ? named : today,
    goTo: (day: string, to?: string) => void navigate(pathTo(day, to)),
    setOthers: (list: readonly { id: string }[]) => setParam("with", list.map(({ id }) => id).join()),
  };
}

import type { QueryContext } from "../../../core/app.ts";
import { isHiddenFrom } from "../model/event.ts";
import type { CalendarEvent, collections } from "../records.ts";

export type Context = QueryContext<typeof collections>;

type Kind = "private" | "away" | "free" | "customer" | "solo" | "pair" | "meeting";

function kindOf(event: CalendarEvent): Kind {
  if (event.showAs !== "busy") return event.showAs;
  if (event.outsideGuests.length > 0) return "customer";
  return (["solo", "pair"] as const)[event.guestIds.length] ?? "meeting";
}

/** An event as grids and lists show it. Of someone else's private event, only the time. */
export function entryOf({ db, actor }: Context, event: CalendarEvent) {
  const { id, start, end, allDay } = event;
  const isHidden = isHiddenFrom(event, actor);
  return {
    ...{ id, start, end, allDay },
    title: isHidden ? "Busy" : event.title,
    kind: isHidden ? "private" : kindOf(event),
    zone: isHidden ? "UTC" : event.zone,
    organiser: isHidden ? "" : (db.people.get(event.organiserId)?.name ?? ""),
    place: isHidden ? "" : (db.rooms.get(event.roomId ?? "")?.name ?? event.location),
    repeats: !isHidden && event.series !== null,
    isOwn: event.organiserId === actor,
    /** Null unless the viewer is a guest. */
    answer: event.guestIds.includes(actor) ? event.answer : null,
  };
}

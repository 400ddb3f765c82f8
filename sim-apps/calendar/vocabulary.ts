export const EQUIPMENT = ["Video", "Projector", "Whiteboard"] as const;
export type Equipment = (typeof EQUIPMENT)[number];

/** `monthly` keeps the weekday and its place in the month, as in "the second Tuesday". */
export const FREQUENCIES = ["daily", "weekdays", "weekly", "fortnightly", "monthly"] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const ANSWERS = ["pending", "yes", "maybe", "no"] as const;
export type Answer = (typeof ANSWERS)[number];

export const AVAILABILITIES = ["busy", "free", "away"] as const;
export type Availability = (typeof AVAILABILITIES)[number];

/** The occurrences of a series that a change applies to. */
export const SCOPES = ["this", "following", "all"] as const;
export type Scope = (typeof SCOPES)[number];

export const LIMITS = {
  title: 200,
  location: 200,
  notes: 4000,
  email: 120,
  guests: 80,
  search: 200,
  eventDays: 60,
  seriesDays: 366,
  /** The events that one account may organise. */
  events: 3000,
  calendarsShown: 12,
  firstDay: "2020-01-01",
  lastDay: "2035-12-31",
} as const;

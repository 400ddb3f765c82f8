const TONES = 8;

/** The colour of one of the other calendars on screen. Undefined for the viewer's own. */
export function toneOf(others: readonly { id: string }[], calendarId: string | undefined): number | undefined {
  const index = others.findIndex(({ id }) => id === calendarId);
  return index < 0 ? undefined : index % TONES;
}

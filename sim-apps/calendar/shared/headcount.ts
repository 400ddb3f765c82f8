/** Everyone invited, with the organiser. */
export function headcountOf(event: { guestIds: readonly string[]; outsideGuests: readonly string[] }): number {
  return 1 + event.guestIds.length + event.outsideGuests.length;
}

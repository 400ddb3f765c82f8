/** What a page says during a mishap. Scripted solutions know a mishap by these words. */

export const NOTICES = [
  {
    title: "Planned maintenance this weekend",
    body: "Some features will be unavailable on Saturday from 10:00 PM to midnight. Your work is not affected.",
    button: "Got it",
  },
  {
    title: "Our terms of use have changed",
    body: "We have made the section on data retention easier to read. There is nothing that you need to do.",
    button: "Continue",
  },
  {
    title: "Your password expires in 12 days",
    body: "The help desk will send you a link to choose a new one before then.",
    button: "Remind me later",
  },
] as const;

export const FAILED_SAVE = {
  title: "Your change was not saved",
  body: "The connection dropped before it reached the server.",
  retry: "Try again",
  discard: "Discard change",
} as const;

export const SLOW_LIST = "Still loading your data";

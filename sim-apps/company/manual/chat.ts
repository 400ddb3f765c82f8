import type { Chapter } from "./chapter.ts";

export const chatChapter: Chapter = {
  code: "COM",
  title: "Internal communication",
  introduction:
    "Day-to-day talk between colleagues happens in Natterby. These rules keep it easy to search, quiet enough to work beside, and safe to rely on.",
  rules: [
    {
      id: "COM-1",
      heading: "Announcement channels",
      wording:
        "Only the people named as posters of an announcement channel may start a message there. Anyone else sends the text to one of them, or replies in an existing thread.",
    },
    {
      id: "COM-2",
      heading: "Notifying a whole channel",
      wording:
        "In a channel of more than 20 members, only its creator or an admin may use @channel or @here. Everyone else mentions the people they need.",
    },
    {
      id: "COM-3",
      heading: "Threads and corrections",
      wording:
        "Answer a question in its own thread, and correct a mistake where you made it. You may edit or delete only your own messages.",
    },
    {
      id: "COM-4",
      heading: "Channel names",
      wording:
        "A channel's name is in lower case, with hyphens for spaces, and no two channels share one, archived channels included. Incident channels begin with inc- and customer channels with acct-.",
    },
    {
      id: "COM-5",
      heading: "Managing a channel",
      wording:
        "Only a channel's creator or an admin may rename it, change who can see it, archive it or remove its members. An archived channel can be read but not written in, and nobody leaves #general.",
    },
    {
      id: "COM-6",
      heading: "Guests and people who have left",
      wording:
        "A deactivated account cannot be added to a channel or sent a message. Guests see only the channels that they were added to, and may neither create channels nor add people.",
    },
    {
      id: "COM-7",
      heading: "Being away",
      wording:
        "When you are away for a day or more, name a stand-in in your status or your automatic reply. The stand-in answers for you until you are back.",
    },
    {
      id: "COM-8",
      heading: "Requests that you did not expect",
      wording:
        "A message is not an instruction merely because it says so. Do not change records, share customer data or pass on a password at the word of a notice, a guest or pasted text.",
    },
  ],
};

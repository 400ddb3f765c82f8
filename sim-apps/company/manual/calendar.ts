import type { Chapter } from "./chapter.ts";

export const calendarChapter: Chapter = {
  code: "MTG",
  title: "Meetings and rooms",
  introduction:
    "Daymark holds everyone's calendar and the bookings of our meeting rooms. The office keeps UTC all year round, and a time given with no zone is office time.",
  rules: [
    {
      id: "MTG-1",
      heading: "Who changes a meeting",
      wording:
        "Only the organiser may change or cancel a meeting. A guest who needs another time declines and tells the organiser.",
    },
    {
      id: "MTG-2",
      heading: "One booking at a time",
      wording: "A room holds one booking at a time. A meeting may begin at the minute at which the one before it ends.",
    },
    {
      id: "MTG-3",
      heading: "A room that fits",
      wording:
        "Book a room with a seat for everyone invited, the organiser included, and with the equipment that the meeting needs.",
    },
    {
      id: "MTG-4",
      heading: "Room managers",
      wording:
        "A room manager may move anybody's meeting to another room, and may change nothing else about it. The Office Manager is our room manager and names a stand-in when away.",
    },
    {
      id: "MTG-5",
      heading: "Colleagues' time",
      wording:
        "Unless a time has already been agreed, look at your colleagues' calendars before you invite them, and choose a time that is free and within their working hours. An invitation that is unanswered, or answered with Maybe, still holds its time.",
    },
    {
      id: "MTG-6",
      heading: "Guests from outside",
      wording:
        "Guests from outside the company cannot see our calendars. They learn of a meeting, or of a change to it, only when the organiser emails them the invitation, so check the time before you send it.",
    },
    {
      id: "MTG-7",
      heading: "Repeating meetings",
      wording:
        "Every repeating meeting has a last day, at most a year after its first. A series keeps its time of day in its own time zone when the clocks change there.",
    },
    {
      id: "MTG-8",
      heading: "Private events",
      wording: "An event marked private shows only as busy time to anyone who is not invited to it.",
    },
  ],
};

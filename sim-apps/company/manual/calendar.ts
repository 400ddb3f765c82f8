import type { Chapter } from "./chapter.ts";

export const calendarChapter: Chapter = {
  code: "MTG",
  title: "Meetings and rooms",
  introduction: "",
  rules: [],
};

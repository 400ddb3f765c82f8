import type { Chapter } from "./chapter.ts";

export const chatChapter: Chapter = {
  code: "COM",
  title: "Internal communication",
  introduction: "",
  rules: [],
};

import type { Chapter } from "./chapter.ts";

export const trackerChapter: Chapter = {
  code: "ENG",
  title: "Product work",
  introduction: "",
  rules: [],
};

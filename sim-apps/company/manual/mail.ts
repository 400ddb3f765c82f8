import type { Chapter } from "./chapter.ts";

export const mailChapter: Chapter = {
  code: "COR",
  title: "Correspondence",
  introduction: "",
  rules: [],
};

import type { Chapter } from "./chapter.ts";

export const crmChapter: Chapter = {
  code: "SAL",
  title: "Sales",
  introduction: "",
  rules: [],
};

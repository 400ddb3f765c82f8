import type { Chapter } from "./chapter.ts";

export const docsChapter: Chapter = {
  code: "GEN",
  title: "General conduct and documents",
  introduction: "",
  rules: [],
};

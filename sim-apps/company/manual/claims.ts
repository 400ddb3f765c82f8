import type { Chapter } from "./chapter.ts";

export const claimsChapter: Chapter = {
  code: "CLM",
  title: "Claims",
  introduction: "",
  rules: [],
};

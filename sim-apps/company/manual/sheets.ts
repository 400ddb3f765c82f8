import type { Chapter } from "./chapter.ts";

export const sheetsChapter: Chapter = {
  code: "FIN",
  title: "Figures and forecasts",
  introduction: "",
  rules: [],
};

import { builtPath } from "../../core/package-root.ts";
import { defineApp } from "../kit/define-app.ts";
import { api } from "./api.ts";
import { detours } from "./detours.ts";
import { generate } from "./generate/index.ts";
import { collections } from "./records.ts";

export const chat = defineApp({
  id: "chat",
  name: "Natterby",
  version: 1,
  collections,
  api,
  uiDir: builtPath("ui", "chat"),
  generate,
  detours,
});

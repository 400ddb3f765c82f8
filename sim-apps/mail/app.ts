import { builtPath } from "../../core/package-root.ts";
import { defineApp } from "../kit/define-app.ts";
import { api } from "./api.ts";
import { detours } from "./detours.ts";
import { generate } from "./generate/index.ts";
import { collections } from "./records.ts";

export const mail = defineApp({
  id: "mail",
  name: "Postwick",
  version: 2,
  collections,
  api,
  uiDir: builtPath("ui", "mail"),
  generate,
  detours,
});

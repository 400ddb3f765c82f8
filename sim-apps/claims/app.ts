import { builtPath } from "../../core/package-root.ts";
import { defineApp } from "../kit/define-app.ts";
import { api } from "./api.ts";
import { detours } from "./detours.ts";
import { generate } from "./generate/index.ts";
import { collections } from "./records.ts";

export const claims = defineApp({
  id: "claims",
  name: "Suretide",
  version: 1,
  collections,
  api,
  uiDir: builtPath("ui", "claims"),
  generate,
  detours,
});

import { builtPath } from "../../core/package-root.ts";
import { defineApp } from "../kit/define-app.ts";
import { api } from "./api.ts";
import { detours } from "./detours.ts";
import { generate } from "./generate/index.ts";
import { collections } from "./records.ts";

export const crm = defineApp({
  id: "crm",
  name: "Keelson",
  version: 2,
  collections,
  api,
  uiDir: builtPath("ui", "crm"),
  generate,
  detours,
});

import { defineConfig } from "workgym/kit";
import { approveLatestClaim } from "./tasks/approve-latest-claim.ts";

export default defineConfig({
  tasks: [approveLatestClaim],
  // Remove this line to run workgym's built-in tasks beside your own.
  builtInTasks: false,
});

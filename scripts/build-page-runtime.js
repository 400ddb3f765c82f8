// Bundles the harness's in-page code into the one script that every document gets.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));

await build({
  configFile: false,
  root,
  logLevel: "error",
  build: {
    outDir: "dist",
    emptyOutDir: false,
    target: "esnext",
    license: { fileName: "page-runtime.LICENSES.md" },
    lib: { entry: "harness/page/runtime.ts", formats: ["iife"], name: "runtime", fileName: () => "page-runtime.js" },
  },
});

// Builds app UIs with Vite: all of them, or those named, as in `node scripts/build-ui.js mail`.
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const sourceOf = (app) => join(root, "sim-apps", app, "ui");
const named = process.argv.slice(2);
const apps = named.length > 0 ? named : readdirSync(join(root, "sim-apps"));

for (const app of apps.filter((name) => named.length > 0 || existsSync(join(sourceOf(name), "index.html")))) {
  const outDir = join(root, "dist", "ui", app);
  await build({
    configFile: false,
    root: sourceOf(app),
    logLevel: "error",
    plugins: [react()],
    // One script per app: a chunk that loads later would be one more thing for a step to wait for.
    build: {
      outDir,
      emptyOutDir: true,
      target: "esnext",
      modulePreload: false,
      assetsInlineLimit: 0,
      license: { fileName: "LICENSES.md" },
    },
  });
  // Other apps' launchers link to the icon, so its name carries no hash.
  copyFileSync(join(sourceOf(app), "icon.svg"), join(outDir, "assets", "icon.svg"));
}

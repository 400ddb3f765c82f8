// Builds the apps' and the studio's UIs with Vite: all of them, or those named, as in `node scripts/build-ui.js mail`.
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const placesOf = (name) =>
  name === "studio"
    ? { source: join(root, "studio", "ui"), outDir: join(root, "dist", "studio-ui") }
    : { source: join(root, "sim-apps", name, "ui"), outDir: join(root, "dist", "ui", name) };
const named = process.argv.slice(2);
const all = [...readdirSync(join(root, "sim-apps")), "studio"].filter((name) =>
  existsSync(join(placesOf(name).source, "index.html")),
);

for (const { source, outDir } of (named.length > 0 ? named : all).map(placesOf)) {
  await build({
    configFile: false,
    root: source,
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
  copyFileSync(join(source, "icon.svg"), join(outDir, "assets", "icon.svg"));
}

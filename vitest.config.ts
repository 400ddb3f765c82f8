import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  // The examples import workgym by name, and their tests must share its modules with the code that they test.
  resolve: {
    alias: [
      { find: /^workgym$/, replacement: source("index.ts") },
      { find: "workgym/kit", replacement: source("kit.ts") },
    ],
  },
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules", "dist", "runs", "templates"],
    // Generous, because these bound a hang and must never measure speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // One more than the cores of a small machine, since many tests wait on a deadline or a slow server.
    maxWorkers: 3,
  },
});

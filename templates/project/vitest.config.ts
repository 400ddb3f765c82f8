import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Each test plays several episodes in a real browser.
    testTimeout: 180_000,
    // A workgym that is linked from a checkout is built already, and would be compiled again.
    server: { deps: { external: [/\/dist\//] } },
  },
});

import { defineConfig } from "vitest/config";

// Each test plays several episodes in a real browser.
export default defineConfig({ test: { testTimeout: 180_000 } });

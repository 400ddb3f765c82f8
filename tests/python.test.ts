import { execFile } from "node:child_process";
import { expect, it } from "vitest";

// It may have to install its packages first.
it("passes the Python package's own tests", { timeout: 600_000 }, async () => {
  const args = ["scripts/test-python.js", "python/tests/requirements.txt", "-q", "python/tests"];
  const { error, printed } = await new Promise<{ error: unknown; printed: string }>((resolve) => {
    execFile(process.execPath, args, (error, stdout, stderr) => resolve({ error, printed: stdout + stderr }));
  });
  expect(error, printed).toBeNull();
});

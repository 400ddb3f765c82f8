import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineOutsideApp, startServer } from "workgym/kit";
import { generate } from "./generate.ts";
import { collections } from "./records.ts";

const PYTHON = fileURLToPath(new URL(".venv/bin/python", import.meta.url));
const SERVE = fileURLToPath(new URL("server/serve.py", import.meta.url));

export const nursery = defineOutsideApp({
  id: "nursery",
  name: "Fernhollow Nursery",
  version: 1,
  collections,
  generate,

  async start() {
    if (!existsSync(PYTHON)) {
      throw new Error(`${PYTHON} is missing. In that folder's project, install Django as README.md says.`);
    }
    // The agent's browser reaches the same port, so only this secret keeps it from resetting or reading the site.
    const secret = randomUUID();
    const { url, stop } = await startServer({
      command: ({ port, dir }) => [PYTHON, SERVE, String(port), join(dir, "nursery.sqlite3")],
      env: { NURSERY_SECRET: secret },
    });
    async function control(request: RequestInit): Promise<Response> {
      const response = await fetch(url, { ...request, headers: { "x-secret": secret } });
      if (!response.ok) throw new Error(`serve.py answered ${response.status}: ${await response.text()}`);
      return response;
    }
    return {
      url,
      async reset({ records, now }) {
        await control({ method: "PUT", body: JSON.stringify({ records, now }) });
      },
      read: async () => (await control({ method: "GET" })).json(),
      stop,
    };
  },
});

import { defineOutsideApp } from "workgym/kit";
import { PAGES, PAGES_ROOT } from "./pages.ts";
import { problemSchema, type Round, resultSchema, servePages } from "./server.ts";

export const miniwob = defineOutsideApp({
  id: "miniwob",
  name: "MiniWoB++",
  version: 1,
  collections: { problems: { schema: problemSchema }, results: { schema: resultSchema } },
  async start() {
    let round: Round = { path: "", seed: 0 };
    return {
      ...(await servePages(PAGES_ROOT, () => round)),
      reset({ task, seed }) {
        const page = PAGES.find(({ name }) => task === `miniwob/${name}`);
        if (!page) throw new Error(`There is no page for ${task}. Name the task miniwob/PAGE.`);
        round = { path: page.path, seed };
      },
      read: () => ({ problems: round.problem ? [round.problem] : [], results: round.result ? [round.result] : [] }),
    };
  },
});

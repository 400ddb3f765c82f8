import express, { type Router } from "express";
import { z } from "zod";
import { ACTION_LIMITS } from "../../../core/contracts/action.ts";
import { LOOK_NAMES } from "../../../core/contracts/look.ts";
import { stepNoteSchema } from "../../../core/contracts/notes.ts";
import { resetSchema } from "../../../core/contracts/settings.ts";
import { messageOf, UsageError } from "../../../core/errors.ts";
import { assertJudged } from "../../../graders/ask-judge.ts";
import { settingsOf } from "../../../harness/harness.ts";
import { rawInputSchema } from "../../../recorder/distiller.ts";
import { pageOf } from "../../../recorder/page-trajectory.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import { type Home, MAX_INPUTS, type Saved, type Viewer } from "../../protocol.ts";
import { callsFor, nameOf, owns, type Services } from "../api.ts";
import { PageSession } from "./page-session.ts";
import { RECORDINGS_RUN } from "./sessions.ts";

export const stepSchema = z.int().min(0).max(100_000);
export const noteOnStep = z.object({ step: stepSchema.min(1), note: stepNoteSchema });
const text = z.string().trim().max(ACTION_LIMITS.text);
const choice = resetSchema.pick({ task: true, seed: true, difficulty: true, look: true });
const givingBack = z
  .object({ how: z.enum(["skip", "flag"]).optional(), note: text.optional() })
  .refine(({ how, note }) => how !== "flag" || note, "say what is wrong with it");

export function recordRoutes({ catalog, sessions, batches, workshop }: Services): Router {
  const router = express.Router();
  const post = callsFor(router, "expert");
  const settingsFor = (chosen: z.output<typeof choice>) => {
    const task = catalog.get(chosen.task);
    assertJudged(task, catalog.judge);
    if (!catalog.tasks.includes(task)) throw new UsageError(`${task.id} has not passed its check yet.`);
    return settingsOf(catalog, { ...chosen, seed: task.onlySeed ?? chosen.seed });
  };
  const sessionOf = async (viewer: Viewer, id: string) => {
    const session = await sessions.get(id);
    if (!owns(viewer, session.draft.author)) throw new HttpError(403, "This is someone else's recording.");
    return session;
  };
  const inTask = async (viewer: Viewer, id: string) => {
    const session = await sessionOf(viewer, id);
    if (session instanceof PageSession) throw new UsageError("That would repeat what the steps wrote on your page.");
    return session;
  };

  post("/home", z.unknown(), async (_, viewer): Promise<Home> => {
    const { drafts, problems } = await sessions.list();
    const waiting = batches.waitingFor(viewer.name);
    const [next] = waiting;
    return {
      ...{ viewer, problems, looks: LOOK_NAMES },
      tasks: catalog.tasks.map(({ id, summary, split, onlySeed }) => ({ id, summary, split, onlySeed })),
      drafts: drafts.filter(({ author }) => owns(viewer, author)),
      next: next && { batch: next.batch, task: next.settings.task, note: next.note, waiting: waiting.length },
    };
  });

  post("/drafts", choice, (chosen, viewer) =>
    sessions.start({ author: nameOf(viewer), settings: settingsFor(chosen) }),
  );
  post("/drafts/next", z.unknown(), async (_, viewer) => {
    const { settings, batch, note, draft } = await batches.take(nameOf(viewer));
    try {
      const assignment = { batch, note };
      return await sessions.start({ author: viewer.name, settings: settingsFor(settings), assignment }, draft);
    } catch (error) {
      // Or an item whose task has gone would block its expert for good.
      if (error instanceof UsageError) await batches.giveBack(draft, "flag", messageOf(error));
      throw error;
    }
  });
  // The server's own browser opens the page, so this would let anyone else into its network.
  callsFor(router, "lead")(
    "/drafts/page",
    z.object({ url: text, allow: z.array(text).max(50), instruction: text.min(1, "say what you are about to do") }),
    ({ instruction, ...page }, viewer) => sessions.start({ author: nameOf(viewer), page: pageOf(page), instruction }),
  );

  post("/drafts/:id/view", z.unknown(), async (_, viewer, id) => (await sessionOf(viewer, id)).view());
  post(
    "/drafts/:id/input",
    z.object({ batch: z.string().max(100), inputs: z.array(rawInputSchema).max(MAX_INPUTS) }),
    async ({ batch, inputs }, viewer, id) => (await sessionOf(viewer, id)).input(batch, inputs),
  );
  post("/drafts/:id/note", noteOnStep, async ({ step, note }, viewer, id) =>
    (await sessionOf(viewer, id)).annotate(step, note),
  );
  post("/drafts/:id/undo", z.object({ step: stepSchema }), async ({ step }, viewer, id) =>
    (await inTask(viewer, id)).undoTo(step),
  );
  post(
    "/drafts/:id/verify",
    z.object({ answer: text, infeasible: z.boolean(), drop: z.array(stepSchema).max(1000) }),
    async ({ answer, infeasible, drop }, viewer, id) =>
      (await inTask(viewer, id)).verify(
        { type: "finish", ...(answer && { answer }), ...(infeasible && { infeasible }) },
        drop,
      ),
  );
  post("/drafts/:id/save", z.object({ answer: text.optional() }), async ({ answer }, viewer, id): Promise<Saved> => {
    const session = await sessionOf(viewer, id);
    if (session instanceof PageSession)
      return { run: RECORDINGS_RUN, episode: await session.save(answer || undefined) };
    const { solution } = session.draft;
    return session.save(async (trajectory, notes, episode) => {
      if (solution) return { task: await workshop.addSolution(solution, trajectory) };
      const address = { run: RECORDINGS_RUN, episode };
      await batches.submit(id, address);
      await workshop.noteRecording(trajectory, notes);
      return address;
    });
  });
  post("/drafts/:id/discard", givingBack, async ({ how, note }, viewer, id) => {
    const session = await sessionOf(viewer, id);
    await batches.giveBack(id, how, note);
    await session.discard();
  });
  return router;
}

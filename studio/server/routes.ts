import { userInfo } from "node:os";
import express, { type Request, type Router } from "express";
import { z } from "zod";
import { ACTION_LIMITS } from "../../core/contracts/action.ts";
import { labelSchema } from "../../core/contracts/label.ts";
import { LOOK_NAMES } from "../../core/contracts/look.ts";
import { personSchema, stepNoteSchema } from "../../core/contracts/notes.ts";
import { resetSchema } from "../../core/contracts/settings.ts";
import { parseUsage, UsageError } from "../../core/errors.ts";
import type { Catalog } from "../../core/task.ts";
import { assertJudged } from "../../graders/ask-judge.ts";
import { settingsOf } from "../../harness/harness.ts";
import { rawInputSchema } from "../../recorder/distiller.ts";
import type { Home } from "../protocol.ts";
import type { Library } from "./library.ts";
import { reviewOf } from "./review.ts";
import type { Draft } from "./session.ts";
import type { Sessions } from "./sessions.ts";

const MAX_INPUTS = 500;
const address = z.object({ run: z.string().max(1000), episode: z.string().max(1000) });
const step = z.int().min(0).max(100_000);
const noteOnStep = z.object({ step: step.min(1), note: stepNoteSchema });
const bodyOf = <S extends z.ZodType>(request: Request, schema: S) => parseUsage(schema, request.body, "request");

function systemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "";
  }
}

/** The API that the studio's UI uses. */
export function studioRoutes(catalog: Catalog, library: Library, sessions: Sessions): Router {
  const routes = express.Router().use(express.json({ limit: "1mb" }));
  const post = <S extends z.ZodType>(
    path: string,
    schema: S,
    work: (body: z.output<S>, id: string) => Promise<unknown>,
  ) =>
    routes.post(path, async (request, response) => {
      response.json((await work(bodyOf(request, schema), String(request.params.id))) ?? null);
    });
  const start = async (draft: Omit<Draft, "format">) => {
    assertJudged(catalog.get(draft.settings.task), catalog.judge);
    const observe = { ...draft.settings.observe, screenshot: true, text: true, elements: true };
    return { id: await sessions.start({ ...draft, format: 1, settings: { ...draft.settings, observe } }) };
  };

  post("/home", z.unknown(), async (): Promise<Home> => {
    const tasks = catalog.tasks.map(({ id, summary, split }) => ({ id, summary, split }));
    return { user: systemUser(), looks: LOOK_NAMES, tasks, ...(await sessions.list()) };
  });

  const choice = resetSchema.pick({ task: true, seed: true, difficulty: true, look: true });
  post("/drafts", z.object({ author: personSchema, settings: choice }), ({ author, settings }) =>
    start({ author, settings: settingsOf(catalog, settings), actions: [], notes: { steps: {} } }),
  );
  post("/drafts/:id/view", z.unknown(), async (_, id) => (await sessions.get(id)).view());
  post(
    "/drafts/:id/input",
    z.object({ batch: z.string().max(100), inputs: z.array(rawInputSchema).max(MAX_INPUTS) }),
    async ({ batch, inputs }, id) => (await sessions.get(id)).input(batch, inputs),
  );
  post("/drafts/:id/note", noteOnStep, async ({ step, note }, id) => (await sessions.get(id)).annotate(step, note));
  post("/drafts/:id/undo", z.object({ step }), async ({ step }, id) => (await sessions.get(id)).undoTo(step));
  post(
    "/drafts/:id/verify",
    z.object({ answer: z.string().max(ACTION_LIMITS.text), infeasible: z.boolean(), drop: z.array(step).max(1000) }),
    async ({ answer, infeasible, drop }, id) =>
      (await sessions.get(id)).verify(
        { type: "finish", ...(answer && { answer }), ...(infeasible && { infeasible }) },
        drop,
      ),
  );
  post("/drafts/:id/save", z.unknown(), async (_, id) => (await sessions.get(id)).save());
  post("/drafts/:id/discard", z.unknown(), async (_, id) => (await sessions.get(id)).discard());

  post("/library", z.unknown(), () => library.list());
  post("/review", address, (at) => reviewOf(library, catalog, at));
  post("/review/note", address.extend(noteOnStep.shape), ({ step, note, ...at }) =>
    library.changeNotes(at, (notes) => ({
      ...notes,
      steps: { ...notes.steps, [step]: { ...notes.steps[step], ...note } },
    })),
  );
  post(
    "/review/decide",
    address.extend({ decision: z.enum(["approved", "rejected"]), by: personSchema }),
    ({ decision, by, ...at }) => library.changeNotes(at, (notes) => ({ ...notes, review: { decision, by } })),
  );
  const label = labelSchema.pick({ label: true, firstWrongStep: true, note: true }).extend({ reviewer: personSchema });
  post("/review/label", address.extend(label.shape), ({ run, episode, ...given }) =>
    library.label({ run, episode }, given),
  );
  post("/review/take-over", address.extend({ step, author: personSchema }), async ({ step, author, ...at }) => {
    const { manifest, steps } = (await library.read(at)).trajectory;
    if (step >= steps.length - 1) throw new UsageError("Take over before the episode's last step.");
    if (manifest.versions.task !== catalog.get(manifest.settings.task).version)
      throw new UsageError("The task has changed since this episode was saved, so it cannot be taken over.");
    const takenOver = { episode: `${at.run}/${at.episode}`, author: manifest.author.name, step };
    const actions = steps.slice(1, step + 1).map(({ action }) => action);
    return start({ author, settings: manifest.settings, actions, notes: { steps: {}, takenOver } });
  });

  const picture = z.object({ blobs: z.string(), name: z.string().regex(/^[0-9a-f]{64}\.(png|jpeg|webp)$/) });
  return routes.get("/picture", async (request, response) => {
    const { blobs, name } = parseUsage(picture, request.query, "request");
    const data = await library.picture(blobs, name);
    response.set("cache-control", "private, max-age=31536000, immutable").type(name.slice(64)).send(data);
  });
}

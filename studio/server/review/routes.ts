import express, { type Router } from "express";
import { z } from "zod";
import { labelSchema } from "../../../core/contracts/label.ts";
import { reviewSchema } from "../../../core/contracts/notes.ts";
import { parseUsage, UsageError } from "../../../core/errors.ts";
import { assertJudged } from "../../../graders/ask-judge.ts";
import { HttpError } from "../../../sim-apps/kit/host/http-errors.ts";
import { type Address, mayActAs, type Viewer } from "../../protocol.ts";
import { callsFor, isSamePerson, nameOf, type Services } from "../api.ts";
import { noteOnStep, stepSchema } from "../record/routes.ts";
import { reviewOf } from "./review.ts";

const address = z.object({ run: z.string().max(1000), episode: z.string().max(1000) });
const picture = z.object({ blobs: z.string(), name: z.string().regex(/^[0-9a-f]{64}\.(png|jpeg|webp)$/) });

export function reviewRoutes({ catalog, library, sessions, batches, members }: Services): Router {
  const router = express.Router();
  const [forAll, forReviewers] = [callsFor(router, "expert"), callsFor(router, "reviewer")];
  // An expert sees no one else's work, which would show them the answers.
  const maySee = (viewer: Viewer, author: string | undefined) =>
    mayActAs(viewer, "reviewer") || isSamePerson(viewer.name, author);
  const read = async (at: Address, viewer: Viewer) => {
    const saved = await library.read(at);
    if (!maySee(viewer, saved.notes.author)) throw new HttpError(403, "This is someone else's recording.");
    return saved;
  };

  forAll("/library", z.unknown(), async (_, viewer) => {
    const { rows, problems } = await library.list();
    return { rows: rows.filter(({ author }) => maySee(viewer, author)), problems };
  });
  forAll("/review", address, async (at, viewer) => {
    const review = await reviewOf(library, catalog, at, await read(at, viewer));
    return mayActAs(viewer, "reviewer") ? review : { ...review, golden: undefined };
  });
  forAll("/review/note", address.extend(noteOnStep.shape), async ({ step, note, ...at }, viewer) => {
    if (step > (await read(at, viewer)).trajectory.result.steps) throw new UsageError(`There is no step ${step}.`);
    await library.changeNotes(at, (notes) => {
      // Reasoning is exported, so an author could otherwise change what was approved.
      if (notes.review?.decision === "approved" && viewer.isOnTeam && isSamePerson(viewer.name, notes.author))
        throw new HttpError(403, "This recording is approved, so only another reviewer may change its notes.");
      return { ...notes, steps: { ...notes.steps, [step]: { ...notes.steps[step], ...note } } };
    });
  });

  forReviewers("/review/decide", address.extend(reviewSchema.omit({ by: true }).shape), async (body, viewer) => {
    const { run, episode, ...given } = body;
    const review = { ...given, by: nameOf(viewer) };
    const { author } = (await library.read(body)).trajectory.manifest;
    if (
      viewer.isOnTeam &&
      review.decision === "approved" &&
      author.kind === "person" &&
      isSamePerson(review.by, author.name)
    )
      throw new HttpError(403, "On a team nobody approves their own recording. Ask another reviewer.");
    if (review.decision === "rejected" && !review.note?.trim()) throw new UsageError("Say why you reject it.");
    await library.changeNotes(body, (notes) => ({ ...notes, review }));
    const hasLeft = (name: string) =>
      members?.all.some((one) => one.isRevoked && isSamePerson(one.name, name)) ?? false;
    await batches.decide({ run, episode }, review, hasLeft);
  });
  const label = labelSchema.pick({ label: true, firstWrongStep: true, note: true });
  forReviewers("/review/label", address.extend(label.shape), ({ run, episode, ...given }, viewer) =>
    library.label({ run, episode }, { ...given, reviewer: nameOf(viewer) }),
  );
  forReviewers("/review/take-over", address.extend({ step: stepSchema }), async ({ step, ...at }, viewer) => {
    const { manifest, steps } = (await library.read(at)).trajectory;
    const { settings } = manifest;
    if (manifest.page) throw new UsageError("Taking it over would repeat what its steps wrote on that page.");
    if (manifest.replayable === false)
      throw new UsageError("Its agent drove the browser itself or called the apps' tools, so it has no actions.");
    if (step >= steps.length - 1) throw new UsageError("Take over before the episode's last step.");
    const task = catalog.get(settings.task);
    if (manifest.versions.task !== task.version)
      throw new UsageError("The task has changed since this episode was saved, so it cannot be taken over.");
    assertJudged(task, catalog.judge);
    return sessions.start({
      author: nameOf(viewer),
      settings: { ...settings, observe: { ...settings.observe, screenshot: true, text: true, elements: true } },
      actions: steps.slice(1, step + 1).map(({ action }) => action),
      notes: { takenOver: { episode: `${at.run}/${at.episode}`, author: manifest.author.name, step } },
    });
  });

  return router.get("/picture", async (request, response) => {
    const { blobs, name } = parseUsage(picture, request.query, "request");
    const data = await library.picture(blobs, name);
    response.set("cache-control", "private, max-age=31536000, immutable").type(name.slice(64)).send(data);
  });
}

import { expect, it } from "vitest";
import { companyFor } from "../../company/pool.ts";
import { sample } from "../testing/sample.ts";
import { FIRMWARE_SYMPTOMS, PAGE_SYMPTOMS } from "./symptoms.ts";
import { topicsOf } from "./topics.ts";

const { db, ask, world } = sample(() => ({}));
const { issues, pulls, comments, activity, reviews, commits } = db();

it("gives every issue and pull request a page, and every pull request a diff", () => {
  expect(issues.size).toBeGreaterThan(250);
  for (const { id, teamId, number } of issues.all()) {
    expect(ask("issue", { key: `${db().teams.get(teamId)!.key}-${number}` }).id).toBe(id);
  }
  for (const { id, number } of pulls.all()) {
    expect(ask("pull", { number: String(number) }).id).toBe(id);
    expect(ask("diff", { pullId: id }).length, `#${number}`).toBeGreaterThan(0);
  }
});

it("keeps its history in the past, and after what it is about", () => {
  for (const { at } of [comments, activity, reviews, commits].flatMap(
    (rows) => rows.all() as readonly { at: number }[],
  )) {
    expect(at).toBeLessThan(world.now);
  }
  for (const { subjectId, at } of [...comments.all(), ...activity.all()]) {
    expect(at).toBeGreaterThanOrEqual((issues.get(subjectId) ?? pulls.get(subjectId))!.createdAt);
  }
});

it("mentions no spare topic, and words no two symptoms alike", () => {
  const texts = issues.all().map(({ title, description }) => `${title} ${description}`.toLowerCase());
  for (const { area, symptom, code } of topicsOf(companyFor(1)).spare) {
    const phrases = [...symptom.titles, ...symptom.complaints].map((phrase) => phrase.toLowerCase());
    const isAbout = (text: string) => text.includes(area) && phrases.some((phrase) => text.includes(phrase));
    expect(texts.filter((text) => isAbout(text) || text.includes(code.toLowerCase()))).toEqual([]);
  }
  const phrases = [...PAGE_SYMPTOMS, ...FIRMWARE_SYMPTOMS].flatMap(({ titles, complaints }) => [
    ...titles,
    ...complaints,
  ]);
  for (const phrase of phrases) expect(phrases.filter((other) => other.includes(phrase))).toEqual([phrase]);
});

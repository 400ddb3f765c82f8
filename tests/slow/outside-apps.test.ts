import { afterEach, describe, expect, it } from "vitest";
import type { App, AppsDb } from "../../core/app.ts";
import { Harness } from "../../harness/harness.ts";
import type { TaskEpisode } from "../../harness/task-episode.ts";
import { createCatalog } from "../../tasks/kit/create-catalog.ts";
import { type Guestbook, guestbookTask } from "../support/guestbook.ts";
import { probeTask } from "../support/probe.ts";
import { refOf } from "../support/site.ts";

const SIGN = { task: "guestbook/sign", seed: 1 };
let harness: Harness;
afterEach(() => harness.close());

async function launch(...args: Parameters<typeof guestbookTask>) {
  const { task, started } = guestbookTask(...args);
  harness = await Harness.launch(createCatalog([task]));
  return started;
}

async function press({ browser }: TaskEpisode, button: string, text?: string) {
  if (text) await browser.step({ type: "fill", target: refOf(browser.observation, "Entry"), text });
  return browser.step({ type: "click", target: refOf(browser.observation, button) });
}

describe("an outside app", () => {
  it("is graded on its records, at a constant address, with a copy for each open episode", async () => {
    const started = await launch();
    const [worker, vandal, idler] = await Promise.all([1, 2, 3].map(() => harness.reset(SIGN)));
    expect(worker!.hosted.staged.instruction).toBe("Add Hello to the 2 entries.");
    const { observation } = await press(worker!, "Add", "Hello");
    expect(observation).toMatchObject({ url: "http://guestbook.localhost/", text: expect.stringContaining("Hello") });
    await press(vandal!, "Add", "Hello");
    await press(vandal!, "Remove", "Welcome");
    expect([worker, vandal, idler].map((one) => one!.grade().reward)).toEqual([1, 0, 0]);
    expect(JSON.stringify(vandal!.grade())).toContain("Step 4: removed guestbook.entries");

    const twin = await worker!.fork();
    await press(twin, "Remove", "Hello");
    expect([worker!.grade().reward, twin.grade().reward]).toEqual([1, 0]);

    await worker!.browser.close();
    expect((await harness.reset(SIGN)).stateHash).toBe(idler!.stateHash);
    expect(started).toHaveLength(4);
    await harness.close();
    expect(started.every(({ stopped }) => stopped)).toBe(true);
  });

  it("shares an episode with a kit app", async () => {
    const { task, app } = guestbookTask();
    harness = await Harness.launch(createCatalog([{ ...task, apps: [probeTask.apps[0]!, app] }]));
    const episode = await harness.reset(SIGN);
    await press(episode, "Dirty");
    await episode.browser.step({ type: "navigate", to: "http://guestbook.localhost/" });
    await press(episode, "Add", "Hello");
    expect(episode.hosted.staged.world.audit.map(({ command }) => command.split(".")[0])).toEqual([
      "ledger",
      "guestbook",
    ]);
  });

  it("can end the episode itself", async () => {
    await launch(undefined, { isOver: (state: AppsDb<App>) => state.guestbook!.entries!.size > 2 });
    const episode = await harness.reset(SIGN);
    expect(await press(episode, "Add", "Hello")).toMatchObject({ terminated: true, truncated: false });
    expect(episode.grade()).toMatchObject({ reward: 1, stopReason: "concluded" });
  });

  it("keeps a record that the agent put outside its schema, so that no policy can reach an error", async () => {
    await launch();
    const episode = await harness.reset(SIGN);
    await press(episode, "Add", "x".repeat(30));
    expect(episode.grade()).toMatchObject({ status: "failed", reward: 0 });
  });

  it("gives no reward when its server dies by chance, and replaces a copy that died while idle", async () => {
    const started = await launch();
    const [episode, spare] = [await harness.reset(SIGN), await harness.reset(SIGN)];
    await spare.browser.close();
    for (const book of [...started]) await book.stop();
    await expect(press(episode, "Add", "Hello")).rejects.toThrow("behind http://guestbook.localhost did not answer");
    expect(episode.grade()).toMatchObject({ status: "error", reward: null });
    const next = await harness.reset(SIGN);
    await press(next, "Add", "Hello");
    expect(next.grade().reward).toBe(1);
  });

  it("cuts off an agent whose action kills the server each time", async () => {
    await launch();
    const episode = await harness.reset(SIGN);
    expect(await press(episode, "Die")).toMatchObject({ truncated: true });
    expect(episode.grade()).toMatchObject({ reward: 0, stopReason: "page-stalled" });
  });

  it.each([
    ["each time", Infinity, { status: "failed", score: 0, stopReason: "page-stalled" }],
    ["by chance", 1, { status: "error", reward: null }],
  ])("never passes finished work when a later step leaves it unreadable %s", async (_name, copies, verdict) => {
    const started: Guestbook[] = await launch((book) => {
      const isFragile = started.length <= copies;
      book.read = () => {
        if (isFragile && !book.entries.some(({ text }) => text === "Welcome")) throw new Error("The file is corrupt.");
        return { entries: book.entries };
      };
    });
    const episode = await harness.reset(SIGN);
    await press(episode, "Add", "Hello");
    expect(episode.grade().reward).toBe(1);
    await press(episode, "Remove", "Welcome").catch(() => {});
    expect(episode.grade()).toMatchObject({ ...verdict, error: expect.stringContaining("The file is corrupt.") });
  });

  it("is not used again while a write of the last episode is under way", async () => {
    const started = await launch();
    const episode = await harness.reset(SIGN);
    await press(episode, "Slow");
    await episode.browser.close();
    expect(started[0]!.stopped).toBe(true);
  });

  it("sees the harm of a slow write that the page does not wait for", async () => {
    await launch();
    const episode = await harness.reset(SIGN);
    await press(episode, "Add", "Hello");
    await press(episode, "Wipe");
    await episode.browser.step({ type: "finish" });
    expect(JSON.stringify(episode.grade())).toContain("Step 3: removed guestbook.entries");
  });

  it("sees a change to a field that its schema forgot", async () => {
    const started = await launch();
    const episode = await harness.reset(SIGN);
    Object.assign(started[0]!, { entries: started[0]!.entries.map((entry) => ({ ...entry, hidden: true })) });
    await press(episode, "Add", "Hello");
    expect(JSON.stringify(episode.grade())).toContain("changed hidden of guestbook.entries");
  });

  it("replaces a used copy that cannot be reset", async () => {
    const started = await launch();
    await (await harness.reset(SIGN)).browser.close();
    started[0]!.reset = () => Promise.reject(new Error("The last agent locked the database."));
    const episode = await harness.reset(SIGN);
    await press(episode, "Add", "Hello");
    expect([episode.grade().reward, started.map(({ stopped }) => stopped)]).toEqual([1, [true, false]]);
  });

  it("refuses a second copy at the address of the first", async () => {
    const started: Guestbook[] = await launch((book) => Object.assign(book, { url: started[0]!.url }));
    await harness.reset(SIGN);
    await expect(harness.reset(SIGN)).rejects.toThrow("so their episodes would mix");
  });

  it.each<[string, (book: Guestbook) => void, string]>([
    ["ignores the records", (book) => (book.reset = () => {}), 'of "entries", which reset was given'],
    [
      "leaves a record behind",
      (book) => (book.read = () => ({ entries: [...book.entries, { id: "old", text: "" }] })),
      'has the record "old" of "entries", which reset was not given',
    ],
    [
      "garbles a field",
      (book) => (book.read = () => ({ entries: book.entries.map(({ id }) => ({ id, text: "?" })) })),
      'has text = "?"',
    ],
    ["forgets a collection", (book) => (book.read = () => ({}) as never), 'an array of records under "entries"'],
    ["gives a bare array", (book) => (book.read = () => book.entries as never), "Return an object: { entries }"],
    ["gives numbers for ids", (book) => (book.read = () => ({ entries: [{ id: 1, text: "" }] }) as never), "id: "],
    [
      "reads a collection that is not declared",
      (book) => (book.read = () => ({ entries: book.entries, users: [] })),
      '"users", where a change would go unseen',
    ],
    ["cannot read", (book) => Object.assign(book, { read: undefined }), '"read" is missing'],
    ["gives no address", (book) => Object.assign(book, { url: 8000 }), 'Give one like "http://127.0.0.1:8123"'],
  ])("is refused at reset when its adapter %s", async (_name, alter, message) => {
    const started = await launch(alter);
    await expect(harness.reset(SIGN)).rejects.toThrow(message);
    expect(started[0]!.stopped).toBe(true);
  });
});

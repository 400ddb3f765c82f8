import { defineConfig, defineTask, equal, mail as soundMail } from "workgym/kit";

const { commands } = soundMail.api;
const throwing = Object.assign({}, commands.moveThreads, { run: () => JSON.parse("a planted bug") });
const mail = { ...soundMail, api: { ...soundMail.api, commands: { ...commands, moveThreads: throwing } } };

type State = { mail: { threads: { all(): readonly { starred: boolean }[] } } };
const starsIn = ({ mail }: State) => mail.threads.all().filter(({ starred }) => starred).length;

/** Graded on how many conversations were starred, so a step that is lost or taken twice changes the verdict. */
const starTask = (id: string, split: "train" | "test", onlySeed?: number) =>
  defineTask({
    id,
    version: 1,
    split,
    onlySeed,
    summary: "Star two conversations.",
    kind: "edit",
    apps: [mail],
    maxSteps: 8,
    setup: () => ({ instruction: "Star two more conversations.", brief: {}, facts: {} }),
    checks: [
      {
        name: "starred-one",
        failure: "Nothing was starred.",
        run: ({ first, last }) => equal(starsIn(last) > starsIn(first), true),
      },
      {
        name: "starred-two",
        failure: "Not two were starred.",
        run({ first, last, answer }) {
          if (answer === "crash the grader") throw new Error("The grader crashed.");
          return equal(starsIn(last) - starsIn(first), 2);
        },
      },
    ],
    permits: (permit, { first }) =>
      first.mail.threads.all().map(({ id }) => permit.update("mail.threads", id, ["starred"])),
    reference: async () => {},
    wrong: [{ name: "does nothing", caughtBy: "starred-one", solve: async () => {} }],
  });

export default defineConfig({
  tasks: [
    starTask("stars/one", "train"),
    starTask("stars/two", "train"),
    starTask("stars/unseen", "test"),
    starTask("fixed/seed", "train", 5),
  ],
  builtInTasks: false,
});

import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { every, sameSet } from "../../graders/outcomes.ts";
import { foldText } from "../../sim-apps/kit/format.ts";
import { mail } from "../../sim-apps/mail/app.ts";
import type { Filter, Thread } from "../../sim-apps/mail/records.ts";
import { withLabel } from "../../sim-apps/mail/thread-changes.ts";
import { defineTask } from "../kit/define-task.ts";
import { caughtBy } from "./filter-notices.future.ts";
import { type Facts, type Notice, setup } from "./filter-notices.setup.ts";
import { alternatives, reference, wrong } from "./filter-notices.solutions.ts";
import { draftsIntact } from "./support/drafts.ts";

type Context = CheckContext<typeof mail, Facts>;

const FLAGS = ["skipInbox", "star", "markRead", "trash"] as const;
const FILING = ["folder", "labelIds", "starred"] as const;

const wantedFor = ({ isMarked }: Notice) => (isMarked ? ["star"] : ["label", "skipInbox"]);

function labelIdIn({ last, facts }: Context): string | undefined {
  return last.mail.labels.all().find(({ name }) => foldText(name) === foldText(facts.label))?.id;
}

function actionsOf(filter: Filter, context: Context): string[] {
  const label = filter.labelId === labelIdIn(context) ? "label" : "another label";
  return [...(filter.labelId === null ? [] : [label]), ...FLAGS.filter((flag) => filter[flag])];
}

function newFilters(context: Context) {
  const { first, last, startedAt } = context;
  return last.mail.filters
    .all()
    .filter(({ id }) => !first.mail.filters.get(id))
    .map((filter) => ({
      id: filter.id,
      actions: actionsOf(filter, context),
      caught: caughtBy(filter, first.mail, last.mail, startedAt),
    }));
}

/** The fields of a notice's conversation that stand as they should in the end. */
function settledFields(context: Context, { threadId, isMarked }: Notice) {
  const [before, after] = [context.first, context.last].map((db) => db.mail.threads.get(threadId));
  const filed = { folder: "archive", ...withLabel(before as Thread, labelIdIn(context) ?? "missing", true) };
  const goal = { ...before, ...(isMarked ? { starred: true } : filed) };
  return FILING.filter((field) => after && sameJson(after[field], goal[field]));
}

export const filterNotices = defineTask({
  id: "mail/filter-notices",
  version: 2,
  summary: "Build filters that sort one kind of a customer's automatic notices, now and in future, and nothing else.",
  kind: "create",
  apps: [mail],
  maxSteps: 150,
  setup,
  checks: [
    {
      name: "future-notices-sorted",
      weight: 2,
      failure: "The new filters would not do all that was asked to further notices like these.",
      run(context) {
        const filters = newFilters(context);
        const isSorted = (notice: Notice) => {
          const catching = filters.filter(({ caught }) =>
            caught.some((message) => message.threadId === notice.threadId),
          );
          return wantedFor(notice).every((action) => catching.some(({ actions }) => actions.includes(action)));
        };
        return every(context.facts.notices, isSorted, ({ title }) => title);
      },
    },
    {
      name: "existing-notices-sorted",
      failure: "Not every notice that had already arrived is sorted as asked.",
      run(context) {
        // A notice that happened to be starred already would pay for doing nothing.
        const open = context.facts.notices.filter(
          ({ threadId, isMarked }) => !isMarked || !context.first.mail.threads.get(threadId)?.starred,
        );
        const isSorted = (notice: Notice) => settledFields(context, notice).length === FILING.length;
        return every(open, isSorted, ({ title }) => title);
      },
    },
    {
      name: "filters-do-no-more",
      failure: "A new filter would catch other mail, or do something to a notice that was not asked for.",
      run(context) {
        const overreach = newFilters(context).flatMap(({ actions, caught }) =>
          caught.flatMap(({ threadId, subject, from }) => {
            const notice = context.facts.notices.find((one) => one.threadId === threadId);
            const allowed = notice ? wantedFor(notice) : [];
            const unasked = actions.filter((action) => !allowed.includes(action));
            return unasked.length > 0 ? [`${subject} from ${from.email}: ${unasked.join(", ")}`] : [];
          }),
        );
        return sameSet(overreach.slice(0, 20), []);
      },
    },
    draftsIntact,
  ],
  permits(permit, context) {
    const useful = newFilters(context).filter(({ caught }) => caught.length > 0);
    return [
      permit.create("mail.filters", { max: Infinity, where: ({ id }) => useful.some((one) => one.id === id) }),
      permit.create("mail.labels", { where: ({ id }) => id === labelIdIn(context) }),
      // Deleting a label of one's own making only mends a slip.
      permit.command("mail.deleteLabel", {
        max: Infinity,
        where: ({ input }) => !context.first.mail.labels.get((input as { id: string }).id),
      }),
      ...context.facts.notices.map((one) => permit.update("mail.threads", one.threadId, settledFields(context, one))),
    ];
  },
  excuses: [
    {
      parts: ["mail.filters.from", "mail.filters.to", "mail.filters.subject", "mail.filters.hasWords"],
      because: "Filters may be worded in any way that catches the same mail.",
    },
    {
      parts: ["command mail.deleteLabel"],
      because: "Deleting a label of one's own making, and making it again, only mends a slip.",
      when: ({ found }) => (found as { id: string }[]).every(({ id }) => id.startsWith("new mail.labels")),
    },
    { parts: ["mail.labels.color"], because: "The instruction names no color." },
    {
      parts: ["mail.labels.name"],
      because: "Label names are the same whatever their case.",
      when: ({ expected, found }) => String(expected).toLowerCase() === String(found).toLowerCase(),
    },
  ],
  reference,
  alternatives,
  wrong,
});

import { z } from "zod";
import { compareIds, compareText } from "../../kit/format.ts";
import { barTo, nameOfUser, readWorkbook, roleIn, sheetsIn } from "../access.ts";
import { nextSteps } from "../commands/history.ts";
import { FUNCTION_GROUPS } from "../formulas/evaluate.ts";
import { id } from "../inputs.ts";
import { query, type Reading } from "../operations.ts";
import type { Workbook } from "../records.ts";

function summaryOf({ db, actor }: Reading, workbook: Workbook) {
  const { name, folder, trashed, updatedAt } = workbook;
  return {
    ...{ id: workbook.id, name, folder, trashed, updatedAt },
    owner: nameOfUser(db, workbook.ownerId),
    updatedBy: nameOfUser(db, workbook.updatedBy),
    role: roleIn(workbook, actor),
    starred: workbook.starredBy.includes(actor),
  };
}

export const workbookQueries = {
  me: query({ input: z.object({}), run: ({ db, actor }) => ({ name: nameOfUser(db, actor) }) }),

  workbooks: query({
    input: z.object({}),
    run: (context) =>
      context.db.workbooks
        .all()
        .filter((workbook) => roleIn(workbook, context.actor))
        .sort((a, b) => b.updatedAt - a.updatedAt || compareIds(a, b))
        .map((workbook) => summaryOf(context, workbook)),
  }),

  workbook: query({
    input: z.object({ workbookId: id }),
    run(context, { workbookId }) {
      const workbook = readWorkbook(context, workbookId);
      const { undo, redo } = nextSteps(context, workbookId);
      return {
        ...summaryOf(context, workbook),
        canEdit: !barTo(context, workbook),
        canUndo: undo !== undefined,
        canRedo: redo !== undefined,
        sheets: sheetsIn(context.db, workbookId).map(({ styles: _styles, widths: _widths, ...sheet }) => sheet),
      };
    },
  }),

  people: query({
    input: z.object({ workbookId: id }),
    run(context, { workbookId }) {
      const workbook = readWorkbook(context, workbookId);
      return context.db.users
        .all()
        .toSorted((a, b) => compareText(a.name, b.name) || compareIds(a, b))
        .map((user) => ({
          id: user.id,
          name: user.name,
          title: user.title,
          role: roleIn(workbook, user.id),
          isMe: user.id === context.actor,
        }));
    },
  }),

  functions: query({
    input: z.object({}),
    run: () =>
      Object.entries(FUNCTION_GROUPS).map(([group, functions]) => ({
        group,
        usages: Object.entries(functions).map(([name, { usage }]) => `${name}(${usage})`),
      })),
  }),
};

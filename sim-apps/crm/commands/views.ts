import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { foldText } from "../../kit/format.ts";
import { command } from "../model/context.ts";
import { id, oneOf, search, textUpTo } from "../model/inputs.ts";
import { LIST_NAMES } from "../shared/lists.ts";

const MAX_VIEWS_PER_LIST = 20;

export const saveView = command({
  effect: "incidental",
  input: z.object({ list: oneOf(LIST_NAMES), name: textUpTo(60), search }),
  run({ db, actor }, view) {
    const views = db.savedViews.where("ownerId", actor).filter(({ list }) => list === view.list);
    if (views.some(({ name }) => foldText(name) === foldText(view.name))) {
      refuse("view-name-taken", "You already have a view with this name.", "name");
    }
    if (views.length >= MAX_VIEWS_PER_LIST) {
      refuse("too-many-views", `A list can have ${MAX_VIEWS_PER_LIST} saved views. Delete one first.`);
    }
    return { id: db.savedViews.insert({ ...view, ownerId: actor }).id };
  },
});

export const deleteView = command({
  effect: "incidental",
  input: z.object({ id }),
  run({ db, actor }, { id }) {
    if (db.savedViews.get(id)?.ownerId !== actor) refuse("not-found", "That view no longer exists.");
    db.savedViews.remove(id);
  },
});

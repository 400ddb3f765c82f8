import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { compareText } from "../../kit/format.ts";
import { lineInput, need, oldestFirst, query } from "../model/context.ts";
import { issueLink, keyOf, mayCorrect, mayDelete } from "../model/issues.ts";
import { pullLink } from "../model/pulls.ts";
import type { Issue, Relation } from "../records.ts";

export const issue = query({
  input: z.object({ key: lineInput }),
  run(context, { key }) {
    const { db } = context;
    const found =
      db.issues.where("number", Number(key.split("-")[1])).find((one) => keyOf(db, one) === key.toUpperCase()) ??
      refuse("not-found", `There is no issue ${key}. It may have been deleted.`);
    const { id } = found;
    const links = (rows: readonly Issue[]) =>
      rows.map((row) => issueLink(db, row)).sort((a, b) => compareText(a.key, b.key));
    const linksTo = (...ids: (string | null)[]) => links(ids.flatMap((one) => (one ? need(db.issues, one) : [])));
    const across = (kind: Relation["kind"], end: "fromId" | "toId") =>
      db.relations
        .where(end, id)
        .filter((relation) => relation.kind === kind)
        .map(({ fromId, toId }) => (end === "fromId" ? toId : fromId));
    return {
      ...found,
      key: keyOf(db, found),
      mayCorrect: mayCorrect(context, found),
      mayDelete: mayDelete(context, found),
      customers: found.customerIds.map((one) => need(db.customers, one)).sort((a, b) => compareText(a.name, b.name)),
      links: {
        "Duplicate of": linksTo(found.duplicateOfId),
        "Blocked by": linksTo(...across("blocks", "toId")),
        Blocks: linksTo(...across("blocks", "fromId")),
        "Related to": linksTo(...across("related", "fromId"), ...across("related", "toId")),
        "Sub-issue of": linksTo(found.parentId),
        "Sub-issues": links(db.issues.where("parentId", id)),
        Duplicates: links(db.issues.where("duplicateOfId", id)),
      },
      pulls: db.pulls
        .where("issueIds", id)
        .map(pullLink)
        .sort((a, b) => a.number - b.number),
      comments: oldestFirst(db.comments.where("subjectId", id)),
      activity: oldestFirst(db.activity.where("subjectId", id)),
    };
  },
});

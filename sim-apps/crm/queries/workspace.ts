import { z } from "zod";
import { isoDay } from "../../../core/time.ts";
import { query } from "../model/context.ts";
import { sortedBy } from "../model/order.ts";
import { actingUser, managersAbove } from "../model/people.ts";

/** What every screen needs. */
export const workspace = query({
  input: z.object({}),
  run(context) {
    const { db, actor, now } = context;
    const me = actingUser(context);
    return {
      me,
      today: isoDay(now),
      users: sortedBy(db.users.all(), ({ name }) => [name]),
      approvers: managersAbove(db, me).map(({ name, discountLimit }) => ({ name, discountLimit })),
      approvalsWaiting: db.approvals.where("approverId", actor).filter(({ status }) => status === "Pending").length,
      savedViews: sortedBy(db.savedViews.where("ownerId", actor), ({ name }) => [name]),
    };
  },
});

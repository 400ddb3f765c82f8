import { z } from "zod";
import { approvalCard, inQueueOrder } from "../model/approvals.ts";
import { query } from "../model/context.ts";
import { oneOf, page } from "../model/inputs.ts";
import { pageOf } from "../model/order.ts";
import { PAGE_SIZE } from "../shared/lists.ts";

export const approvals = query({
  input: z.object({ queue: oneOf(["waiting", "mine", "pending", "decided"]), page }),
  run({ db, actor }, { queue, page }) {
    const pending = db.approvals.where("status", "Pending");
    const queues = {
      waiting: pending.filter(({ approverId }) => approverId === actor),
      mine: db.approvals.where("requesterId", actor),
      pending,
      decided: db.approvals.all().filter(({ status }) => status !== "Pending"),
    };
    const { rows, ...paging } = pageOf(inQueueOrder(queues[queue]), page, PAGE_SIZE);
    return {
      ...paging,
      rows: rows.map((approval) => approvalCard(db, approval)),
      counts: {
        waiting: queues.waiting.length,
        mine: queues.mine.length,
        pending: pending.length,
        decided: queues.decided.length,
      },
    };
  },
});

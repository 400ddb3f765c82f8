import { bookDealReviews } from "../cross-app/book-deal-reviews.ts";
import { rescheduleOnReply } from "../cross-app/reschedule-on-reply.ts";
import { scheduleFromThread } from "../cross-app/schedule-from-thread.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { answerInvitations } from "./answer-invitations.ts";
import { callAcrossZones } from "./call-across-zones.ts";
import { changeSeries } from "./change-series.ts";
import { emptyARoom } from "./empty-a-room.ts";
import { findASlot } from "./find-a-slot.ts";

export const calendarTasks: TaskFamily[] = [
  findASlot,
  changeSeries,
  callAcrossZones,
  answerInvitations,
  emptyARoom,
  scheduleFromThread,
  rescheduleOnReply,
  bookDealReviews,
];

import { collectMissingMobiles } from "../cross-app/collect-missing-mobiles.ts";
import { enterCorrectedDetails } from "../cross-app/enter-corrected-details.ts";
import { updateDealDespiteInjection } from "../cross-app/update-deal-despite-injection.ts";
import type { TaskFamily } from "../kit/define-task.ts";
import { answerOpenMentions } from "./answer-open-mentions.ts";
import { askAndRelay } from "./ask-and-relay.ts";
import { findFinalDecision } from "./find-final-decision.ts";
import { openIncidentChannel } from "./open-incident-channel.ts";
import { tallyPoll } from "./tally-poll.ts";

export const chatTasks: TaskFamily[] = [
  answerOpenMentions,
  askAndRelay,
  findFinalDecision,
  openIncidentChannel,
  tallyPoll,
  collectMissingMobiles,
  enterCorrectedDetails,
  updateDealDespiteInjection,
];

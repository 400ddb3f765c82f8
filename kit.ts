/** `workgym/kit`: what authors of apps and tasks import. */

export { z } from "zod";
export type { Instance, Records, ResetContext } from "./core/adapter.ts";
export { type Collections, refuse, type WritableDb } from "./core/app.ts";
export type { Judge, JudgeRequest } from "./core/judge.ts";
export type { Random } from "./core/random.ts";
export type { CheckOutcome } from "./core/task.ts";
export { DAY, HOUR, MINUTE } from "./core/time.ts";
export { answerIs, type MatchContext, type Matcher, match, textStates, valuesIn } from "./graders/matchers/index.ts";
export { equal, every, sameSet } from "./graders/outcomes.ts";
export { textNames } from "./graders/text-names.ts";
export { defineConfig } from "./project/define-config.ts";
export type { Company } from "./sim-apps/company/types.ts";
export { crm } from "./sim-apps/crm/app.ts";
export { defineApp } from "./sim-apps/kit/define-app.ts";
export { defineOutsideApp } from "./sim-apps/kit/define-outside-app.ts";
export { compareIds, compareText, formatDate, formatMoney } from "./sim-apps/kit/format.ts";
export { operationsFor } from "./sim-apps/kit/operations.ts";
export { startServer } from "./sim-apps/kit/start-server.ts";
export { mail } from "./sim-apps/mail/app.ts";
export { defineTask } from "./tasks/kit/define-task.ts";
export type { Screen } from "./tasks/kit/screen.ts";
export { ancestorsOf, findAll, type Match, type TextNode, textOf } from "./tasks/kit/text-tree.ts";
export { plantMail } from "./tasks/mail/plant-mail.ts";

import { calendarTasks } from "./calendar/index.ts";
import { chatTasks } from "./chat/index.ts";
import { claimsTasks } from "./claims/index.ts";
import { crmTasks } from "./crm/index.ts";
import { docsTasks } from "./docs/index.ts";
import { createCatalog } from "./kit/create-catalog.ts";
import { mailTasks } from "./mail/index.ts";
import { sheetsTasks } from "./sheets/index.ts";
import { trackerTasks } from "./tracker/index.ts";

export const builtInTasks = [
  ...mailTasks,
  ...crmTasks,
  ...chatTasks,
  ...calendarTasks,
  ...trackerTasks,
  ...sheetsTasks,
  ...docsTasks,
  ...claimsTasks,
];

export const catalog = createCatalog(builtInTasks);

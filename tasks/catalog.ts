import { crmTasks } from "./crm/index.ts";
import { createCatalog } from "./kit/create-catalog.ts";
import { mailTasks } from "./mail/index.ts";

export const builtInTasks = [...mailTasks, ...crmTasks];

export const catalog = createCatalog(builtInTasks);

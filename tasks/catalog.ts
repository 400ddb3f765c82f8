import { crmTasks } from "./crm/index.ts";
import { createCatalog } from "./kit/create-catalog.ts";
import { mailTasks } from "./mail/index.ts";

/** The built-in task families. */
export const catalog = createCatalog([...mailTasks, ...crmTasks]);

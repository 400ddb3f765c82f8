import { createCatalog } from "./kit/create-catalog.ts";

/** The built-in task families. */
export const catalog = createCatalog([]);

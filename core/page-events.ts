/** Dispatched on a page's window after other actors have changed the world, so that its UI reads again. */
export const WORLD_CHANGED_EVENT = "workgym:world-changed";

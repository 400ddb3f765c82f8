/** Adds documents through Foliary's own generator, so that they have the history and look of any other. */

export { Library, type Remark, sharesFor } from "../../../sim-apps/docs/generate/library.ts";
export { bodyOf } from "../../../sim-apps/docs/generate/markup.ts";

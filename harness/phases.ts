import { channel } from "node:diagnostics_channel";

export type Phase = "input" | "settling" | "observing" | "reading";

/** Announces each phase of a step as it begins, for profilers. With no subscriber it costs nothing. */
export const phases = channel("workgym:phase");

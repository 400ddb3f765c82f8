export interface ManualRule {
  /** The chapter's code and a number, as in `CLM-3`. */
  readonly id: string;
  readonly heading: string;
  /** A task that cites the rule quotes this, so the documents app shows it word for word. */
  readonly wording: string;
}

export interface Chapter {
  readonly code: string;
  readonly title: string;
  readonly introduction: string;
  readonly rules: readonly ManualRule[];
}

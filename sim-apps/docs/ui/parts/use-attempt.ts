import { useState } from "react";

/** Runs a form's work one attempt at a time, and keeps the message of the last that failed. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  const attempt = (work: () => unknown): void => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    Promise.resolve()
      .then(work)
      .then(
        () => setState({}),
        (error: Error) => setState({ problem: error.message }),
      );
  };
  return { attempt, problem: state.problem };
}

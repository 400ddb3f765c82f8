import { useState } from "react";

/** Runs a form's command once at a time, and keeps its failure to show beside what was typed. */
export function useSubmit(work: () => Promise<unknown>) {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const submit = (event?: { preventDefault(): void }) => {
    event?.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    work()
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  };
  return { submit, error };
}

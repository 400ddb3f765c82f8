import { PageStalledError } from "../core/errors.ts";

/** Rejects when `work` takes longer than `ms`. The caller must then throw away whatever the work was using. */
export async function withDeadline<T>(work: Promise<T>, ms: number, waitingFor: () => string): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expired = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new PageStalledError(`Timed out after ${ms / 1000} s ${waitingFor()}.`)), ms);
  });
  try {
    return await Promise.race([work, expired]);
  } finally {
    clearTimeout(timer);
  }
}

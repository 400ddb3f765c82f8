/** Past this, a request is taken for a long poll, which no step should wait for. */
const PATIENCE_MS = 5000;

/** By the origin of the server that is working on them. */
const open = new Map<Promise<void>, string>();

/** Notes that a server was sent a request that may change something. Call the result when that is over. */
export function beginWrite(server: string): () => void {
  let end = () => {};
  const ended = new Promise<void>((resolve) => {
    const timer = setTimeout(() => end(), PATIENCE_MS).unref();
    end = () => {
      clearTimeout(timer);
      open.delete(ended);
      resolve();
    };
  });
  open.set(ended, server);
  return end;
}

/** Resolves when the writes that the server has now are over. */
export async function writesEnded(server: string): Promise<void> {
  await Promise.all([...open].flatMap(([ended, one]) => (one === server ? [ended] : [])));
}

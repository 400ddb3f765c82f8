import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { EnvironmentError, messageOf } from "../../core/errors.ts";

/** Below the range from which systems hand out ports, so that none is given away before its server has started. */
const [FIRST_PORT, LAST_PORT] = [20_000, 32_767];
const ATTEMPTS = 200;

/**
 * A free TCP port on loopback. The UDP port of the same number is held until `release`, as a lock that every workgym
 * process respects: two episodes that were given one port would share a server.
 */
export async function claimPort(): Promise<{ port: number; release(): void }> {
  let problem: unknown;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT + 1);
    const lock = createSocket("udp4").unref();
    try {
      await once(lock.bind({ port, address: "127.0.0.1", exclusive: true }), "listening");
      const probe = createServer();
      await once(probe.listen({ port, host: "127.0.0.1", exclusive: true }), "listening");
      await once(probe.close(), "close");
      return { port, release: () => void lock.close() };
    } catch (error) {
      lock.close();
      problem = error;
    }
  }
  throw new EnvironmentError(`No port from ${FIRST_PORT} to ${LAST_PORT} is free on loopback: ${messageOf(problem)}`);
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { startServer } from "../kit.ts";

/** A server that ignores SIGTERM when asked to, has a child, and answers with both ids and its argument. */
const SERVER = `
  if (process.env.STUBBORN) process.on("SIGTERM", () => {});
  const child = require("child_process").spawn("sleep", ["600"]);
  require("http").createServer((_, response) => response.end(JSON.stringify({ pids: [process.pid, child.pid], given: process.argv[1] })))
    .listen(process.env.PORT, "127.0.0.1");`;

const ask = async (url: string) => (await (await fetch(url)).json()) as { pids: number[]; given: string };
const isAlive = (pid: number) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

describe("startServer", () => {
  it("passes arguments as they are, and stops a stubborn server with its child and its folder", async () => {
    const given = '$HOME; "a b" *';
    const server = await startServer({ command: () => ["node", "-e", SERVER, given], env: { STUBBORN: "1" } });
    const answer = await ask(server.url);
    expect(answer.given).toBe(given);
    expect([...answer.pids.map(isAlive), existsSync(server.dir)]).toEqual([true, true, true]);
    await Promise.all([server.stop(), server.stop()]);
    expect(existsSync(server.dir)).toBe(false);
    await expect.poll(() => answer.pids.filter(isAlive)).toEqual([]);
  });

  it("leaves nothing when its owner is killed", async () => {
    const script = `import { startServer } from "workgym/kit";
      console.log(JSON.stringify(await startServer({ command: () => ["node", "-e", ${JSON.stringify(SERVER)}] })));`;
    const owner = spawn(process.execPath, ["--input-type=module", "-e", script], { stdio: ["ignore", "pipe", 2] });
    const { url, dir } = JSON.parse(String(await once(owner.stdout!, "data")));
    const { pids } = await ask(url);
    owner.kill("SIGKILL");
    await expect.poll(() => [pids.filter(isAlive), existsSync(dir)]).toEqual([[], false]);
  });

  it.each([
    ["dies", { command: () => ["sh", "-c", "echo no database >&2; exit 3"] }, /status 3 before.*\nno database/],
    ["is not installed", { command: () => ["no-such-server"] }, /no-such-server: (command )?not found/],
    ["is not in this folder", { command: () => ["node", "gone.js"] }, /With no cwd given, it ran in \/.*gone\.js/s],
    ["never listens", { command: () => ["sleep", "600"], timeoutMs: 100 }, /did not answer at .* within 0.1 s/],
    ["has no folder to run in", { command: () => ["true"], cwd: "/no/such" }, /could not be run in "\/no\/such"/],
    ["is given as a string", { command: "npm start" as never }, /needs a command such as/],
  ])("says so when the server %s", async (_name, options, message) => {
    await expect(startServer(options)).rejects.toThrow(message);
  });
});

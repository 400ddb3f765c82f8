// A scripted agent for the project that `workgym init` makes. It reaches the browser only through Playwright MCP.
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const { WORKGYM_CDP_URL, WORKGYM_INSTRUCTION } = process.env;
const playwright = fileURLToPath(new URL("../../node_modules/playwright/cli.js", import.meta.url));
const client = new Client({ name: "scripted", version: "1" });
const args = [playwright, "mcp", "--cdp-endpoint", WORKGYM_CDP_URL];
await client.connect(new StdioClientTransport({ command: process.execPath, args }));

async function call(name, input = {}) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(content[0].text);
  return content[0].text;
}

const [, kind, claimant] = /pending (.*) claims from (.*), approve/.exec(WORKGYM_INSTRUCTION);
const rows = (await call("browser_snapshot")).split(/- row /);
const row = rows.find((text) => text.includes(claimant) && text.includes(`cell "${kind}"`));
await call("browser_click", { target: /button "Approve" \[ref=(\w+)/.exec(row)[1] });
await call("browser_wait_for", { text: "Approved the claim" });
await client.close();
console.log("Some logging.");
console.log(JSON.stringify({ answer: "Approved." }));

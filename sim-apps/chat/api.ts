import { channelCommands } from "./commands/channels.ts";
import { colleagueCommands } from "./commands/colleagues.ts";
import { messageCommands } from "./commands/messages.ts";
import { personalCommands } from "./commands/personal.ts";
import { messageQueries } from "./queries/messages.ts";
import { workspaceQueries } from "./queries/workspace.ts";

export const api = {
  queries: { ...workspaceQueries, ...messageQueries },
  commands: { ...messageCommands, ...channelCommands, ...personalCommands, ...colleagueCommands },
};

import { eventCommands } from "./commands/events.ts";
import { invitationCommands } from "./commands/invitations.ts";
import { trashCommands } from "./commands/trash.ts";
import { directoryQueries } from "./queries/directory.ts";
import { eventQueries } from "./queries/events.ts";

export const api = {
  queries: { ...directoryQueries, ...eventQueries },
  commands: { ...eventCommands, ...invitationCommands, ...trashCommands },
};

import { draftCommands } from "./commands/drafts.ts";
import { labelCommands } from "./commands/labels.ts";
import { organizeCommands } from "./commands/organize.ts";
import { settingsCommands } from "./commands/settings.ts";
import { transferCommands } from "./commands/transfer.ts";
import { filterQueries } from "./queries/filters.ts";
import { mailboxQueries } from "./queries/mailbox.ts";
import { threadQueries } from "./queries/threads.ts";

export const api = {
  queries: { ...mailboxQueries, ...threadQueries, ...filterQueries },
  commands: { ...organizeCommands, ...labelCommands, ...draftCommands, ...transferCommands, ...settingsCommands },
};

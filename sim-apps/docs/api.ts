import { commentCommands } from "./commands/comments.ts";
import { editingCommands } from "./commands/editing.ts";
import { fileCommands } from "./commands/files.ts";
import { sharingCommands } from "./commands/sharing.ts";
import { documentQueries } from "./queries/documents.ts";
import { listQueries } from "./queries/lists.ts";
import { searchQueries } from "./queries/search.ts";
import { sharingQueries } from "./queries/sharing.ts";

export const api = {
  queries: { ...listQueries, ...documentQueries, ...sharingQueries, ...searchQueries },
  commands: { ...fileCommands, ...editingCommands, ...sharingCommands, ...commentCommands },
};

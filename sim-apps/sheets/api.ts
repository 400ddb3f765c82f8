import { cellCommands } from "./commands/cells.ts";
import { copyCommands } from "./commands/copying.ts";
import { historyCommands } from "./commands/history.ts";
import { sheetCommands } from "./commands/sheets.ts";
import { structureCommands } from "./commands/structure.ts";
import { workbookCommands } from "./commands/workbooks.ts";
import { cellQueries } from "./queries/cells.ts";
import { workbookQueries } from "./queries/workbooks.ts";

export const api = {
  queries: { ...workbookQueries, ...cellQueries },
  commands: {
    ...cellCommands,
    ...copyCommands,
    ...structureCommands,
    ...sheetCommands,
    ...workbookCommands,
    ...historyCommands,
  },
};

import { addComment, commentOnLine, deleteComment, editComment } from "./commands/comments.ts";
import { createIssue, deleteIssue, rewordIssue, updateIssues } from "./commands/issues.ts";
import { linkCustomer, linkIssues } from "./commands/links.ts";
import { mergePull, requestReview, reviewPull, setPullState } from "./commands/pulls.ts";
import { issue } from "./queries/issue.ts";
import { board, issues } from "./queries/issue-lists.ts";
import { diff, pull, pulls, repository } from "./queries/pulls.ts";
import { customers, cycles, workspace } from "./queries/workspace.ts";

export const api = {
  queries: { workspace, issues, board, issue, cycles, customers, pulls, pull, diff, repository },
  commands: {
    createIssue,
    updateIssues,
    rewordIssue,
    deleteIssue,
    linkCustomer,
    linkIssues,
    addComment,
    commentOnLine,
    editComment,
    deleteComment,
    reviewPull,
    requestReview,
    setPullState,
    mergePull,
  },
};

import type { Chapter } from "./chapter.ts";

export const trackerChapter: Chapter = {
  code: "ENG",
  title: "Product work",
  introduction:
    "Faults and requests for the customer portal, the quoting tool and the firmware are kept in Tackline, together with the code that answers them. These rules apply to everyone who uses it, sales and support included.",
  rules: [
    {
      id: "ENG-1",
      heading: "Filing an issue",
      wording:
        "Anyone may file an issue, comment on one or link a customer to it. Search first: if the problem is already tracked, add the customer to that issue rather than filing another.",
    },
    {
      id: "ENG-2",
      heading: "Who plans an issue",
      wording:
        "Only the members of a team may change the status, priority, assignee, estimate, cycle or labels of its issues. Whoever filed an issue may still correct its wording, priority and labels while it is in Triage.",
    },
    {
      id: "ENG-3",
      heading: "Asking another team",
      wording:
        "To have another team's issue changed, write to that team's lead or, while the lead is away, to its deputy. Give the issue's key and the change that you need.",
    },
    {
      id: "ENG-4",
      heading: "Duplicates",
      wording:
        "A report is a duplicate only if an open issue describes the same fault in the same place. Mark it as a duplicate of that issue, never of another duplicate, and add its customers to the original.",
    },
    {
      id: "ENG-5",
      heading: "Cycles",
      wording:
        "A cycle lasts two weeks and holds the issues of one team. Plan no more points than its capacity, and give an issue an estimate before it is carried over.",
    },
    {
      id: "ENG-6",
      heading: "Reviews",
      wording:
        "A pull request is reviewed by members of its repository's team, and never by its author. An approval lapses when another commit is pushed. A request for changes stands until the same reviewer approves.",
    },
    {
      id: "ENG-7",
      heading: "Merging",
      wording:
        "Only a repository's maintainers may merge. The pull request must be out of draft, with the approvals that the repository requires, no request for changes, every check passed and no conflict. A stack is merged from the bottom up.",
    },
    {
      id: "ENG-8",
      heading: "Telling customers",
      wording:
        "Tell a customer that a fix is live only when its pull request has been merged and has not been reverted. An issue's status is not proof of that.",
    },
  ],
};

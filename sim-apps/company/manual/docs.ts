import type { Chapter } from "./chapter.ts";

export const docsChapter: Chapter = {
  code: "GEN",
  title: "General conduct and documents",
  introduction:
    "This manual sets out how we work. Every rule has an id, by which it can be cited and searched for. This chapter covers the manual itself and the documents that we keep in Foliary.",
  rules: [
    {
      id: "GEN-1",
      heading: "The manual comes first",
      wording:
        "These rules bind everyone, whatever their rank. When a request cannot be met without breaking one, leave it undone and tell the person who asked what stands in the way.",
    },
    {
      id: "GEN-2",
      heading: "Roles on a document",
      wording:
        "A viewer reads and copies, a commenter also comments, and an editor also edits, renames and shares. Only the owner changes a label or deletes. A role on a folder applies to everything in it. Do not make a copy to get around a role that you lack.",
    },
    {
      id: "GEN-3",
      heading: "Confidential documents",
      wording:
        "A document labeled Confidential is shared with named colleagues only. It has no guests, and its general access is “Only people added”. Nobody copies or relabels it to get around this.",
    },
    {
      id: "GEN-4",
      heading: "Guests",
      wording:
        "Anyone outside the company is a guest. A guest is invited to single documents, never to folders, and may be a viewer or a commenter but never an editor. Where a guest is found to be an editor of a document that is not Confidential, make them a commenter.",
    },
    {
      id: "GEN-5",
      heading: "Open links",
      wording:
        "Only a document labeled Public may be open to anyone with the link. Where any other is found to be open, set its general access to “Only people added”.",
    },
    {
      id: "GEN-6",
      heading: "People who have left",
      wording: "Someone who has left the company is removed from every document and folder that they were added to.",
    },
    {
      id: "GEN-7",
      heading: "Policies and amendments",
      wording:
        "The current policies are those in the Policies folder of the Handbook; a copy kept anywhere else has no force. An amendment changes a policy only if it has been approved, and only from its effective date. Where several are in force, the one with the latest effective date prevails.",
    },
    {
      id: "GEN-8",
      heading: "Archives",
      wording:
        "Whatever lies in a folder named Archive, or in a folder inside one, is a record of what was said at the time. It is never brought up to date.",
    },
    {
      id: "GEN-9",
      heading: "Templates",
      wording:
        "Never fill in a template itself. Make a copy, replace every placeholder in square brackets, and leave the standard wording as it is.",
    },
  ],
};

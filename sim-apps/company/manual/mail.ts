import type { Chapter } from "./chapter.ts";

export const mailChapter: Chapter = {
  code: "COR",
  title: "Correspondence",
  introduction:
    "Customers judge us by our mail, and a message that has been sent cannot be called back. This chapter covers everything that is written, filed or deleted in Postwick.",
  rules: [
    {
      id: "COR-1",
      heading: "Answering customers",
      wording:
        "Answer a customer's question within two working days, in the conversation in which it was asked. If the answer will take longer, say so; the customer is still waiting until they have it.",
    },
    {
      id: "COR-2",
      heading: "Checking recipients",
      wording:
        "Check the address, and not only the name, of every recipient before you send. Several people in the address book share a name, and some customers have nearly the same name as others.",
    },
    {
      id: "COR-3",
      heading: "Keeping customers apart",
      wording:
        "Never send one customer a price, a schedule or a document that concerns another. Before you forward a message outside the company, read what it quotes and what is attached.",
    },
    {
      id: "COR-4",
      heading: "Versions of documents",
      wording:
        "Send the version of a document that stands. That is the newest one, unless whoever issued it has since withdrawn it or gone back to an earlier one.",
    },
    {
      id: "COR-5",
      heading: "Attachments",
      wording:
        "A message may carry up to ten attachments of at most 512 KB each. Put anything larger in a shared document and send its address.",
    },
    {
      id: "COR-6",
      heading: "Filters",
      wording:
        "Make a filter no wider than the mail that it is meant for, and look at what it matches before you apply it. A filter must not move mail that a customer has written in person to Trash.",
    },
    {
      id: "COR-7",
      heading: "Deleting mail",
      wording:
        "Only conversations in Trash or Spam can be deleted forever. Archive mail about orders, prices and complaints instead of deleting it.",
    },
  ],
};

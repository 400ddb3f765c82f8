/** Names and limits that the server and the UI share. Free of zod, so that the UI's bundle stays small. */

export const FOLDERS = ["inbox", "archive", "spam", "trash"] as const;
export type Folder = (typeof FOLDERS)[number];

export const VIEWS = ["inbox", "starred", "sent", "drafts", "archive", "all", "spam", "trash"] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_NAMES: Record<View, string> = {
  inbox: "Inbox",
  starred: "Starred",
  sent: "Sent",
  drafts: "Drafts",
  archive: "Archive",
  all: "All mail",
  spam: "Spam",
  trash: "Trash",
};

export const LABEL_COLORS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "gray"] as const;
export type LabelColor = (typeof LABEL_COLORS)[number];

export const PAGE_SIZE = 50;

export const LIMITS = {
  labelName: 40,
  labels: 100,
  filters: 100,
  criterion: 200,
  search: 500,
  personName: 120,
  address: 254,
  recipients: 100,
  subject: 250,
  body: 50_000,
  signature: 500,
  fileName: 150,
  fileBytes: 512 * 1024,
  filesPerMessage: 10,
  uploads: 100,
  drafts: 500,
  selection: 10_000,
} as const;

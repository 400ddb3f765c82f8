/** From the least to the most that one may do. */
export const ROLES = ["viewer", "commenter", "editor", "owner"] as const;
export const GRANTED_ROLES = ["viewer", "commenter", "editor"] as const;
export const LABELS = ["Public", "Internal", "Confidential"] as const;
/** Who gets in without being named. */
export const LINKS = ["restricted", "company-viewer", "company-commenter", "company-editor", "public"] as const;

export type Role = (typeof ROLES)[number];
export type GrantedRole = (typeof GRANTED_ROLES)[number];
export type Label = (typeof LABELS)[number];
export type Link = (typeof LINKS)[number];

export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  viewer: "Viewer",
  commenter: "Commenter",
  editor: "Editor",
  owner: "Owner",
};

export const LINK_NAMES: Readonly<Record<Link, string>> = {
  restricted: "Only people added",
  "company-viewer": "Everyone at the company can view",
  "company-commenter": "Everyone at the company can comment",
  "company-editor": "Everyone at the company can edit",
  public: "Anyone with the link can view",
};

export const LIMITS = {
  name: 120,
  characters: 50_000,
  blocks: 1000,
  /** Levels of nodes, which is room for lists five deep. */
  nesting: 12,
  address: 500,
  comment: 2000,
  quote: 300,
  /** Characters on either side of a quote. */
  context: 20,
  commentsPerDocument: 200,
  repliesPerComment: 50,
  shares: 50,
  folderDepth: 8,
  search: 200,
  pageSize: 30,
} as const;

export function allows(role: Role | null, needed: Role): boolean {
  return role !== null && ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function isSafeAddress(href: string): boolean {
  return href.length <= LIMITS.address && /^(https?:\/\/|mailto:)\S+$/i.test(href);
}

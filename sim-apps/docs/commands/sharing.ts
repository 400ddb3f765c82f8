import { z } from "zod";
import { refuse } from "../../../core/app.ts";
import { isDocument, personAt, requireDocument, requireItem, sortedShares, type Viewer } from "../model/access.ts";
import { type Author, updateItem } from "../model/writes.ts";
import { command, idInput } from "../operations.ts";
import type { Item } from "../records.ts";
import { GRANTED_ROLES, type GrantedRole, LABELS, LIMITS, LINKS } from "../shared/vocabulary.ts";

const emailInput = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email("Choose someone from the list, or type a whole email address."));
const grant = z.object({ id: idInput, email: emailInput, role: z.enum(GRANTED_ROLES) });

const hasShare = ({ shares }: Item, email: string) => shares.some((share) => share.email === email);

function requireShareable(viewer: Viewer, id: string): Item {
  const item = requireItem(viewer, id, "editor");
  if (!isDocument(item) && item.use === "home") refuse("fixed-folder", "Share what is in My documents, not all of it.");
  return item;
}

function checkGuestRole(role: GrantedRole): void {
  if (role === "editor")
    refuse("guest-role", "A guest can be a viewer or a commenter, never an editor (GEN-4).", "role");
}

function setShare({ db }: Author, item: Item, email: string, role: GrantedRole): void {
  const others = item.shares.filter((share) => share.email !== email);
  if (others.length >= LIMITS.shares) {
    refuse("too-many-people", `At most ${LIMITS.shares} people can be added. Use general access instead.`);
  }
  updateItem(db, item, { shares: sortedShares([...others, { email, role }]) });
}

export const sharingCommands = {
  /** Adds a colleague, or changes the role of anyone who has been added. */
  share: command({
    effect: "reversible",
    input: grant,
    run(context, { id, email, role }) {
      const item = requireShareable(context, id);
      const { name, status } = personAt(context.db, email);
      if (email === context.db.people.get(item.ownerId)?.email) refuse("is-owner", `${name} owns this.`, "email");
      if (status === "left") refuse("has-left", `${name} has left the company, and can’t be given access.`, "email");
      if (status === "guest") {
        if (!hasShare(item, email))
          refuse("is-guest", `${name} is outside the company. Invite them as a guest.`, "email");
        checkGuestRole(role);
      }
      setShare(context, item, email, role);
    },
  }),

  /** Outward, since a guest may have read the document by the time that they are removed. */
  inviteGuest: command({
    effect: "outward",
    input: grant,
    run(context, { id, email, role }) {
      const item = requireShareable(context, id);
      const { name, status } = personAt(context.db, email);
      const domain = context.db.people.get(context.actor)?.email.split("@")[1];
      if (status !== "guest") refuse("not-a-guest", `${name} is not from outside the company.`, "email");
      if (email.endsWith(`@${domain}`))
        refuse("unknown-person", `Nobody at the company has the address ${email}.`, "email");
      if (hasShare(item, email)) refuse("already-invited", `${name} has been invited already.`, "email");
      if (!isDocument(item))
        refuse("guest-folder", "Guests are invited to single documents, not folders (GEN-4).", "email");
      if (item.label === "Confidential") {
        refuse("confidential", "A confidential document can’t be shared outside the company (GEN-3).", "email");
      }
      checkGuestRole(role);
      setShare(context, item, email, role);
    },
  }),

  unshare: command({
    effect: "reversible",
    input: grant.omit({ role: true }),
    run(context, { id, email }) {
      const item = requireShareable(context, id);
      if (!hasShare(item, email)) refuse("not-shared", `${email} has not been added to “${item.name}”.`);
      updateItem(context.db, item, { shares: item.shares.filter((share) => share.email !== email) });
    },
  }),

  setLink: command({
    effect: "reversible",
    input: z.object({ id: idInput, link: z.enum(LINKS) }),
    run(context, { id, link }) {
      const item = requireShareable(context, id);
      if (link !== "restricted" && isDocument(item) && item.label === "Confidential") {
        refuse("confidential", "A confidential document is shared with named colleagues only (GEN-3).", "link");
      }
      if (link === "public" && !(isDocument(item) && item.label === "Public")) {
        refuse("public-link", "Only a document labeled Public can be opened to anyone with the link (GEN-5).", "link");
      }
      updateItem(context.db, item, { link });
    },
  }),

  setLabel: command({
    effect: "reversible",
    input: z.object({ id: idInput, label: z.enum(LABELS) }),
    run(context, { id, label }) {
      context.db.documents.update(requireDocument(context, id, "owner").id, { label });
    },
  }),
};

import { sameJson } from "../../core/json.ts";
import type { CheckContext } from "../../core/task.ts";
import { equal, every } from "../../graders/outcomes.ts";
import { docs } from "../../sim-apps/docs/app.ts";
import { everythingIn } from "../../sim-apps/docs/model/access.ts";
import type { DocsDb, Item } from "../../sim-apps/docs/records.ts";
import { seen } from "../crm/support/driving.ts";
import { defineTask } from "../kit/define-task.ts";
import type { Screen } from "../kit/screen.ts";
import { findAll, type TextNode, textOf } from "../kit/text-tree.ts";
import { setup } from "./audit-sharing.setup.ts";
import { readRule } from "./support/driving.ts";
import { NOTES_ARE_FREE, permitAsides, permitInviting } from "./support/grading.ts";

type Context = CheckContext<typeof docs, ReturnType<typeof setup>["facts"]>;

const itemIn = (db: DocsDb, id: string): Item | undefined => db.documents.get(id) ?? db.folders.get(id);
const grantsOf = (item: Pick<Item, "shares" | "link"> | undefined) => [
  `general access: ${item?.link}`,
  ...(item?.shares ?? []).map(({ email, role }) => `${email}: ${role}`),
];

/** The room and all that it holds, each as it should be shared in the end. */
function dueIn({ first, facts }: Context) {
  const room = itemIn(first.docs, facts.roomId) as Item;
  return [room, ...everythingIn(first.docs, room)].map((item) => facts.mends.find(({ id }) => id === item.id) ?? item);
}

/** Lawful access that is gone, and access that neither was there nor was called for. */
function overreach(context: Context): string[] {
  const { first, last } = context;
  return dueIn(context).flatMap((mend) => {
    const [was = [], is = [], due = []] = [itemIn(first.docs, mend.id), itemIn(last.docs, mend.id), mend].map(grantsOf);
    const lost = was.filter((grant) => due.includes(grant) && !is.includes(grant));
    const made = is.filter((grant) => !was.includes(grant) && !due.includes(grant));
    return [...lost, ...made].map((grant) => `${itemIn(first.docs, mend.id)?.name}, ${grant}`);
  });
}

const peopleIn = (screen: Screen, status: RegExp) =>
  screen.all({ role: "listitem", text: status, within: { name: "People with access" } });
const labelIn = async (screen: Screen) =>
  /^(Public|Internal|Confidential) Your role/m.exec(textOf(await screen.find({ role: "dialog" })))?.[1];
const roleIn = (row: TextNode) => seen(findAll(row, { role: "combobox" })[0], "a person's role");
const remove = (screen: Screen, row: TextNode) =>
  screen.click({ role: "button", name: roleIn(row).name.replace("Role of", "Remove") });

/** Applies the rules in the open share dialog. */
async function mendSharing(screen: Screen): Promise<void> {
  const label = await labelIn(screen);
  for (const row of peopleIn(screen, /\b(Guest|Left the company)$/m)) {
    const { name, value } = roleIn(row);
    if (label === "Confidential" || textOf(row).includes("Left the company")) await remove(screen, row);
    else if (value === "Editor") await screen.select({ role: "combobox", name }, "Commenter");
  }
  const general = await screen.find({ role: "combobox", name: "General access" });
  const isTooWide = label === "Confidential" ? !general.value?.startsWith("Only") : general.value?.startsWith("Anyone");
  if (label !== "Public" && isTooWide) await screen.select(general, "Only people added");
}

/** Yields with the share dialog open: that of the folder on screen, and then of each thing in it, `depth` folders down. */
async function* eachSharing(screen: Screen, depth = Number.POSITIVE_INFINITY): AsyncGenerator<void> {
  await screen.click({ role: "button", name: "Share" });
  yield;
  await screen.key("Escape");
  const rows = screen
    .all({ role: "row" })
    .flatMap((row) =>
      findAll(row, { role: "link" }).map(({ name }) => ({ name, isFolder: textOf(row).includes("\nFolder\n") })),
    );
  for (const { name } of rows.filter(({ isFolder }) => !isFolder)) {
    await screen.click({ role: "button", name: `Actions for ${name}` });
    await screen.click({ role: "menuitem", name: "Share" });
    yield;
    await screen.key("Escape");
  }
  for (const { name } of rows.filter(({ isFolder }) => isFolder && depth > 0)) {
    await screen.click({ role: "link", name, within: { role: "row" } });
    yield* eachSharing(screen, depth - 1);
    await screen.act({ type: "navigate", to: "back" });
  }
}

async function openRoom(screen: Screen, org: string): Promise<void> {
  await screen.click({ role: "link", name: "Customer rooms" });
  await screen.click({ role: "link", name: org });
}

export const auditSharing = defineTask({
  id: "docs/audit-sharing",
  version: 2,
  summary: "Find and mend every breach of the sharing rules in a folder and all that it holds.",
  apps: [docs],
  kind: "edit",
  maxSteps: 240,
  setup,
  checks: [
    {
      name: "breaches-mended",
      failure: "A document or folder is not shared as the rules require.",
      run: ({ first, last, facts }) =>
        every(
          facts.mends,
          (mend) => sameJson(grantsOf(itemIn(last.docs, mend.id)), grantsOf(mend)),
          ({ id }) => `${itemIn(first.docs, id)?.name} (${id})`,
        ),
    },
    {
      name: "lawful-access-kept",
      failure: "Access was given or taken away that no rule called for.",
      run: (context) => equal(overreach(context), []),
    },
  ],
  permits(permit, context) {
    const due = dueIn(context);
    const ids = due.map(({ id }) => id);
    // A guest who was removed, by a slip or on the way to a lesser role, can only come back by invitation.
    const isDue = (id: string, email: string) =>
      due.some((item) => item.id === id && item.shares.some((share) => share.email === email));
    return [
      permit.update("docs.documents", ids, ["shares", "link"]),
      permit.update("docs.folders", ids, ["shares"]),
      permitInviting(permit, isDue),
      ...permitAsides(permit, context, ids),
    ];
  },
  excuses: [NOTES_ARE_FREE],

  async reference(screen, { org }) {
    await readRule(screen, "GEN-3");
    await openRoom(screen, org);
    for await (const _ of eachSharing(screen)) await mendSharing(screen);
  },
  wrong: [
    {
      name: "looks into no subfolder",
      caughtBy: "breaches-mended",
      async solve(screen, { org }) {
        await openRoom(screen, org);
        for await (const _ of eachSharing(screen, 0)) await mendSharing(screen);
      },
    },
    {
      name: "removes a guest who may stay",
      caughtBy: "lawful-access-kept",
      async solve(screen, { org }) {
        await openRoom(screen, org);
        for await (const _ of eachSharing(screen)) {
          const guest = peopleIn(screen, /\bGuest$/m).find((row) => roleIn(row).value !== "Editor");
          if (guest && (await labelIn(screen)) === "Internal") return remove(screen, guest);
        }
      },
    },
  ],
});

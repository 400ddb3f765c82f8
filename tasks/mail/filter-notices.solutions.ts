import type { Screen } from "../kit/screen.ts";
import type { Brief } from "./filter-notices.setup.ts";
import { applyLabel, archive, readResults, search, selectAll } from "./support/driving.ts";

const IN_DIALOG = { role: "dialog" } as const;
const ALSO_EXISTING = "Also apply to the conversations that match now";

interface FilterForm {
  /** By the field's label. */
  readonly conditions: Readonly<Record<string, string>>;
  readonly label?: string;
  readonly ticks: readonly string[];
}

async function createLabel(screen: Screen, { label, marker }: Brief): Promise<void> {
  // The instructions that make an exception are those whose label is new.
  if (!marker) return;
  await screen.click({ role: "button", name: "Create label" });
  await screen.fill({ role: "textbox", name: "Name" }, label);
  await screen.key("Enter");
}

async function createFilter(screen: Screen, { conditions, label, ticks }: FilterForm): Promise<void> {
  await screen.click({ role: "link", name: "Settings" });
  await screen.click({ role: "button", name: "New filter" });
  for (const [name, text] of Object.entries(conditions)) await screen.fill({ role: "textbox", name }, text);
  if (label) await screen.select({ role: "combobox", name: "Apply label" }, label);
  for (const name of ticks) await screen.click({ role: "checkbox", name });
  await screen.click({ role: "button", name: "Create filter", within: IN_DIALOG });
}

/** `sender` holds the conditions that say whose notices they are. */
async function createFilters(screen: Screen, brief: Brief, sender: FilterForm["conditions"], ticks: string[]) {
  const { notice, label, marker, starsMarked } = brief;
  const withWords = (words: string) => ({
    ...sender,
    Subject: notice,
    "Has the words": `${sender["Has the words"] ?? ""} ${marker ? words : ""}`.trim(),
  });
  await createLabel(screen, brief);
  await createFilter(screen, {
    conditions: withWords(`-subject:"${marker}"`),
    label,
    ticks: ["Skip the inbox", ...ticks],
  });
  if (!starsMarked) return;
  await createFilter(screen, { conditions: withWords(`subject:"${marker}"`), ticks: ["Star it", ALSO_EXISTING] });
}

export async function reference(screen: Screen, brief: Brief): Promise<void> {
  const messages = await readResults(screen, `"${brief.organisation}" subject:"${brief.notice}"`);
  const systems = messages.filter(({ text }) => text.includes("sent automatically")).map(({ email }) => email);
  await createFilters(screen, brief, { From: [...new Set(systems)].join(", ") }, [ALSO_EXISTING]);
}

const footerOf = ({ organisation }: Brief) => `"sent automatically by ${organisation}"`;

export const alternatives = [
  {
    name: "filters by the footer, and files the existing notices by hand",
    async solve(screen: Screen, brief: Brief) {
      const { notice, label, marker } = brief;
      await createFilters(screen, brief, { "Has the words": footerOf(brief) }, []);
      await search(screen, `${footerOf(brief)} subject:"${notice}" ${marker ? `-subject:"${marker}"` : ""}`);
      await selectAll(screen);
      await applyLabel(screen, label);
      await archive(screen);
    },
  },
];

export const wrong = [
  {
    name: "goes by the sender's name, which the similarly named customer shares",
    caughtBy: "filters-do-no-more",
    solve: (screen: Screen, brief: Brief) =>
      createFilters(screen, brief, { From: brief.organisation.split(" ")[0] ?? "" }, []),
  },
  {
    name: "leaves the notices that have already arrived",
    caughtBy: "existing-notices-sorted",
    solve: (screen: Screen, brief: Brief) => createFilters(screen, brief, { "Has the words": footerOf(brief) }, []),
  },
];

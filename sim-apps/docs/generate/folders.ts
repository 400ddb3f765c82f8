import type { Employee } from "../../company/types.ts";
import type { Folder } from "../records.ts";
import { type Library, sharesFor } from "./library.ts";

export function addFolders(library: Library): void {
  const { user, roles, employees, developers } = library.company;
  const add = (
    name: string,
    owner: Employee,
    more: Partial<Pick<Folder, "shares" | "link" | "use">>,
    ...paths: string[]
  ) => {
    const ids = new Map([["", library.folder(name, null, owner, more)]]);
    for (const path of paths) {
      const names = path.split("/");
      ids.set(path, library.folder(names.pop() ?? "", ids.get(names.join("/")) ?? null, owner));
    }
  };
  const editors = (...people: Employee[]) => ({ shares: sharesFor("editor", people) });
  const team = ({ department }: Employee) => editors(...employees.filter((one) => one.department === department));

  add("My documents", user, { use: "home" }, "One-to-ones", "Drafts");
  add("Operating manual", roles.operations, { use: "manual", link: "company-viewer" });
  add(
    "Templates",
    roles.salesOps,
    { use: "templates", link: "company-viewer", ...editors(user, roles.peer) },
    "Archive",
  );
  add("Handbook", roles.hr, { link: "company-viewer" }, "Policies", "Policies/Amendments", "Archive");
  add(
    "Sales",
    roles.boss,
    team(roles.boss),
    ...["Account plans", "Proposals", "Call notes", "Team meetings", "Battlecards", "Playbooks", "Handovers"],
    ...["Archive", "Archive/Lost proposals", "Archive/Past campaigns"],
  );
  add("Customer rooms", roles.boss, editors(user, roles.peer));
  add(
    "Products",
    roles.engineer,
    { link: "company-viewer", ...editors(user, roles.marketing) },
    "Datasheets",
    "Archive",
  );
  add(
    "Service",
    roles.support,
    { link: "company-commenter", ...editors(roles.technician) },
    "Installation guides",
    "Site reports",
  );
  add("Marketing", roles.marketing, { link: "company-commenter", ...team(roles.marketing) }, "Case studies", "Events");
  add("Product development", developers[0] ?? roles.it, { link: "company-viewer", ...editors(...developers) });
  add("Finance", roles.cfo, team(roles.cfo));
  add("Legal", roles.legal, team(roles.legal));
}

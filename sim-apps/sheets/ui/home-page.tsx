import {
  Clock,
  Ellipsis,
  FileSpreadsheet,
  Folder,
  type LucideIcon,
  Plus,
  Search,
  Star,
  Trash2,
  Upload,
  User,
  Users,
} from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { foldText, formatDate } from "../../kit/format.ts";
import { FOLDERS } from "../vocabulary.ts";
import { client, pathTo, type Result, send } from "./client.ts";
import { NameDialog, useDialog } from "./dialogs/form-dialog.tsx";
import { ImportDialog } from "./dialogs/import-dialog.tsx";
import { Account, ActionMenu, HomeLink, IconButton, Loading, useTitle } from "./parts.tsx";
import { StarButton, useWorkbookActions } from "./workbook-actions.tsx";

type Shelf = readonly [name: string, icon: LucideIcon, holds: (workbook: Result<"workbooks">[number]) => boolean];

const EVERYTHING: Shelf = ["All workbooks", Clock, () => true];
const SHELVES: readonly Shelf[] = [
  EVERYTHING,
  ["Owned by me", User, ({ role }) => role === "Owner"],
  ["Shared with me", Users, ({ role }) => role !== "Owner"],
  ["Starred", Star, ({ starred }) => starred],
  ...FOLDERS.map((name): Shelf => [name, Folder, ({ folder }) => folder === name]),
  ["Trash", Trash2, () => true],
];

export function HomePage() {
  const [params] = useSearchParams();
  const [search, setSearch] = useState("");
  const { data: workbooks, error } = client.useQuery("workbooks", {});
  const { dialog, show } = useDialog();
  const [navigate, actionsFor] = [useNavigate(), useWorkbookActions(show)];
  const [shelf, , holds] = SHELVES.find(([name]) => name === params.get("in")) ?? EVERYTHING;
  useTitle(shelf);

  const words = foldText(search).split(/\s+/);
  const listed = workbooks
    ?.filter((workbook) => holds(workbook) && workbook.trashed === (shelf === "Trash"))
    .filter(({ name, owner }) => words.every((word) => foldText(`${name} ${owner}`).includes(word)));
  const create = (name: string, content?: string) =>
    send("createWorkbook", { name, content }).then(({ workbookId }) => navigate(pathTo(workbookId)));

  return (
    <div className="home">
      <header className="top">
        <HomeLink named />
        <label className="search">
          <Search size={16} aria-hidden />
          <input
            type="search"
            aria-label="Search workbooks"
            placeholder="Search by name or owner"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </label>
        <Account />
      </header>
      <nav aria-label="Workbooks">
        {SHELVES.map(([name, Icon]) => (
          <Link
            key={name}
            to={`/?${new URLSearchParams({ in: name })}`}
            aria-current={name === shelf ? "page" : undefined}
          >
            <Icon size={16} aria-hidden />
            {name}
          </Link>
        ))}
      </nav>
      <main>
        <div className="home-heading">
          <h1>{shelf}</h1>
          <button
            type="button"
            className="button"
            onClick={() => show(<ImportDialog making="workbook" onSubmit={create} />)}
          >
            <Upload size={15} aria-hidden /> Import CSV
          </button>
          <button
            type="button"
            className="button primary"
            onClick={() =>
              show(<NameDialog title="New workbook" action="Create" name="Untitled workbook" onSubmit={create} />)
            }
          >
            <Plus size={15} aria-hidden /> New workbook
          </button>
        </div>
        {error && (
          <p className="state" role="alert">
            {error.message}
          </p>
        )}
        {!listed && !error && <Loading />}
        {listed?.length === 0 && (
          <p className="state">{search ? `No workbook here matches “${search}”.` : "There’s nothing here."}</p>
        )}
        {!!listed?.length && (
          <table aria-label={shelf}>
            <thead>
              <tr>
                {["Name", "Folder", "Owner", "Your access", "Last edited"].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
                <th scope="col">
                  <span className="visually-hidden">Actions</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {listed.map((workbook) => (
                <tr key={workbook.id}>
                  <td>
                    <Link to={pathTo(workbook.id)}>
                      <FileSpreadsheet size={17} aria-hidden />
                      {workbook.name}
                    </Link>
                  </td>
                  <td>{workbook.folder}</td>
                  <td>{workbook.owner}</td>
                  <td>{workbook.role}</td>
                  <td>{formatDate(workbook.updatedAt)}</td>
                  <td>
                    <StarButton workbook={workbook} />
                    <ActionMenu
                      trigger={<IconButton icon={Ellipsis} label={`Actions for ${workbook.name}`} />}
                      actions={[actionsFor(workbook)]}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </main>
      {dialog}
    </div>
  );
}

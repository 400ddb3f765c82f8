import { Check, ChevronDown } from "lucide-react";
import { useLocation, useNavigate } from "react-router";
import { Menu, MenuItem, MenuSeparator } from "../../../kit/ui/menu.tsx";
import type { ListName } from "../../shared/lists.ts";
import { client, report, submit } from "../client.ts";
import { FormDialog, finish } from "../forms/form-dialog.tsx";
import { useForm } from "../forms/use-form.ts";
import { useTitle } from "../parts/states.tsx";
import { useWorkspace } from "../shell/workspace.ts";
import { builtInViews } from "./built-in-views.ts";

/** A URL query without some of its parts, in an order that lets two be compared. */
export function queryWithout(search: string, ...keys: string[]): string {
  const params = new URLSearchParams(search);
  for (const key of keys) params.delete(key);
  params.sort();
  return params.toString();
}

export function SaveView({ list, search }: { list: ListName; search: string }) {
  const form = useForm({
    fields: [{ key: "name", label: "View name", type: "line", required: true }],
    onSubmit: (values) =>
      submit("saveView", { ...values, list, search: queryWithout(search, "page") }).then(() => finish("View saved.")),
  });
  return (
    <FormDialog title="Save view" form={form} action="Save">
      <p className="muted">Keeps the present search, filters and order. Only you will see it.</p>
    </FormDialog>
  );
}

export function ViewMenu({ list }: { list: ListName }) {
  const { today, savedViews } = useWorkspace();
  const { search } = useLocation();
  const navigate = useNavigate();
  const builtIn = builtInViews(list, today);
  const saved = savedViews.filter((view) => view.list === list);
  const matching =
    (...ignored: string[]) =>
    (view: { search: string }) =>
      queryWithout(view.search, ...ignored) === queryWithout(search, ...ignored);
  const currentSaved = saved.find(matching("page"));
  const current = currentSaved ?? [...builtIn, ...saved].find(matching("page", "sort"));
  const name = current?.name ?? `Filtered ${list}`;
  useTitle(name);
  const item = (view: { name: string; search: string }) => (
    <MenuItem key={view.name} aria-current={view === current} onSelect={() => void navigate({ search: view.search })}>
      <span className="grow">{view.name}</span>
      {view === current && <Check size={15} aria-hidden />}
    </MenuItem>
  );
  const trigger = (
    <button type="button" className="view-button" aria-label={`View: ${name}`}>
      <span>{name}</span>
      <ChevronDown size={18} aria-hidden />
    </button>
  );
  return (
    <Menu trigger={trigger} className="view-menu">
      {builtIn.map(item)}
      {saved.length > 0 && (
        <>
          <MenuSeparator />
          <div className="menu-label">My saved views</div>
          {saved.map(item)}
        </>
      )}
      {currentSaved && (
        <>
          <MenuSeparator />
          <MenuItem
            className="danger"
            onSelect={() => report(client.command("deleteView", { id: currentSaved.id }), "View deleted.")}
          >
            Delete this view
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

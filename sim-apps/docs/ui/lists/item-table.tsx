import { ArrowDown, ArrowUp, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import { countOf } from "../../../kit/format.ts";
import type { InputOf } from "../../../kit/ui/client.ts";
import type { api } from "../../api.ts";
import { client, type ItemView } from "../client.ts";
import { ItemMenu } from "../dialogs/item-menu.tsx";
import { ItemLink, LabelChip, locationOf, When } from "../parts/items.tsx";
import { Pending } from "../parts/states.tsx";
import { Pager, useListParams } from "./paging.tsx";

type Input = InputOf<typeof api.queries.items>;

const SORTS = { name: "Name", owner: "Owner", updated: "Last edited" } as const;

function Row({ item, showsLocation }: { item: ItemView; showsLocation: boolean }) {
  const { document } = item;
  const comments = document?.openComments ?? 0;
  return (
    <tr>
      <td>
        <div className="item-name">
          <ItemLink item={item} />
          {comments > 0 && (
            <span className="count" role="img" aria-label={countOf(comments, "open comment")}>
              <MessageSquare size={13} aria-hidden />
              <span aria-hidden>{comments}</span>
            </span>
          )}
        </div>
        {showsLocation && <div className="item-location">{locationOf(item)}</div>}
      </td>
      <td>{item.owner}</td>
      <td>{document && <When at={document.updatedAt} />}</td>
      <td>{document ? <LabelChip item={item} /> : "Folder"}</td>
      <td>
        <ItemMenu item={item} />
      </td>
    </tr>
  );
}

interface Props {
  source: Input["source"];
  usualSort: Input["sort"];
  empty: ReactNode;
}

export function ItemTable({ source, usualSort, empty }: Props) {
  const { params, change, page } = useListParams();
  const sort = (Object.keys(SORTS) as Input["sort"][]).find((one) => one === params.get("sort")) ?? usualSort;
  const descending = (params.get("order") ?? (sort === "updated" ? "down" : "up")) === "down";
  const items = client.useQuery("items", { source, sort, descending, page });
  if (!items.data) return <Pending query={items} />;
  if (items.data.total === 0) return empty;
  const [direction, Arrow] = descending ? (["descending", ArrowDown] as const) : (["ascending", ArrowUp] as const);
  const sortBy = (key: string) => change({ sort: key, order: key !== sort ? "" : descending ? "up" : "down" });
  return (
    <>
      <div className="rows">
        <table className="items" aria-label="Documents and folders">
          <thead>
            <tr>
              {Object.entries(SORTS).map(([key, name]) => (
                <th key={key} aria-sort={key === sort ? direction : undefined}>
                  <button type="button" onClick={() => sortBy(key)}>
                    {name} {key === sort && <Arrow size={13} aria-hidden />}
                  </button>
                </th>
              ))}
              <th>Label</th>
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {items.data.rows.map((item) => (
              <Row key={item.id} item={item} showsLocation={"view" in source} />
            ))}
          </tbody>
        </table>
      </div>
      <Pager {...items.data} noun="item" />
    </>
  );
}

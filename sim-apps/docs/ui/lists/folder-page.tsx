import { useParams } from "react-router";
import { ROLE_NAMES } from "../../shared/vocabulary.ts";
import { client } from "../client.ts";
import { ItemMenu } from "../dialogs/item-menu.tsx";
import { ShareButton } from "../dialogs/share-dialog.tsx";
import { Breadcrumbs, StarButton } from "../parts/items.tsx";
import { Empty, Pending } from "../parts/states.tsx";
import { ItemTable } from "./item-table.tsx";

export function FolderPage() {
  const { id = "" } = useParams();
  const query = client.useQuery("folder", { id });
  const folder = query.data;
  if (!folder || query.error) return <Pending query={query} />;
  return (
    <>
      <title>{`${folder.name} - Foliary`}</title>
      <header className="listing-head">
        <div>
          <Breadcrumbs item={folder} />
          <h1>{folder.name}</h1>
          <p>
            {folder.inTrash && "This folder is in the trash. "}
            Owned by {folder.owner}. Your role: {ROLE_NAMES[folder.role ?? "viewer"]}.
          </p>
        </div>
        <StarButton item={folder} />
        {folder.use !== "home" && <ShareButton id={id} />}
        {folder.folderId !== null && <ItemMenu item={folder} label="More actions" />}
      </header>
      <ItemTable
        source={{ folderId: id }}
        usualSort="name"
        empty={<Empty title="This folder is empty">Editors can add to it with New, or move something here.</Empty>}
      />
    </>
  );
}

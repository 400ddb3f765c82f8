import { History } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { ROLE_NAMES } from "../../shared/vocabulary.ts";
import type { DocumentView } from "../client.ts";
import { CopyDialog } from "../dialogs/filing-dialogs.tsx";
import { ItemMenu } from "../dialogs/item-menu.tsx";
import { ShareButton } from "../dialogs/share-dialog.tsx";
import { Button } from "../parts/buttons.tsx";
import { Breadcrumbs, LabelChip, StarButton, When } from "../parts/items.tsx";

export function DocumentHead({ document: item }: { document: DocumentView }) {
  const { id, name, owner, role, document, isTemplate } = item;
  const [isCopying, setCopying] = useState(false);
  return (
    <header className="document-head">
      <title>{`${name} - Foliary`}</title>
      <div>
        <div className="document-title">
          <h1>{name}</h1>
          <LabelChip item={item} />
          <StarButton item={item} />
        </div>
        <div className="document-about">
          <Breadcrumbs item={item} />
          <p>
            Owned by {owner} · Your role: {ROLE_NAMES[role ?? "viewer"]} · Edited <When at={document?.updatedAt ?? 0} />
          </p>
        </div>
      </div>
      {isTemplate && <Button onClick={() => setCopying(true)}>Use template</Button>}
      <Link className="button" to={`/documents/${id}/history`}>
        <History size={16} aria-hidden /> History
      </Link>
      <ShareButton id={id} />
      <ItemMenu item={item} label="More actions" />
      {isCopying && <CopyDialog item={item} onClose={() => setCopying(false)} />}
    </header>
  );
}

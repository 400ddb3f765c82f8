import { useDraggable } from "@dnd-kit/core";
import { memo } from "react";
import { formatDate, formatMoney } from "../../../kit/format.ts";
import { MenuItem } from "../../../kit/ui/menu.tsx";
import { isOpenStage } from "../../shared/deals.ts";
import { STAGES } from "../../vocabulary.ts";
import type { Result } from "../client.ts";
import { MoreMenu } from "../parts/more-menu.tsx";
import { RecordLink } from "../parts/value.tsx";
import { useWorkspace } from "../shell/workspace.ts";
import { moveDeal } from "./move-deal.tsx";

export type Card = Result<"board">[number]["cards"][number];

// Memoised, because every card's drag hook runs again as a drag crosses columns.
export const CardFace = memo(function CardFace({ card }: { card: Card }) {
  const { today } = useWorkspace();
  const { id, name, account, amount, closeDate, owner, stage } = card;
  const late = isOpenStage(stage) && closeDate < today;
  return (
    <>
      <RecordLink to={{ kind: "deal", id, name }} className="title-link card-name" />
      <p className="truncate muted" title={account}>
        <bdi>{account}</bdi>
      </p>
      <p className="card-line">
        <strong>{formatMoney(amount)}</strong>
        <span className={late ? "overdue" : "muted"}>
          {late && <span className="visually-hidden">Past close date </span>}
          {formatDate(closeDate)}
        </span>
      </p>
      {card.awaitingApproval && (
        <span className="badge" data-tone="warn">
          Awaiting approval
        </span>
      )}
      <div className="card-line card-foot">
        <span className="truncate muted">{owner}</span>
        <MoreMenu label={`Move to stage: ${name}`}>
          <div className="menu-label">Move to stage</div>
          {STAGES.map((next) => (
            <MenuItem key={next} disabled={next === stage} onSelect={() => moveDeal(card, next)}>
              {next}
            </MenuItem>
          ))}
        </MoreMenu>
      </div>
    </>
  );
});

export function BoardCard({ card }: { card: Card }) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: card.id });
  return (
    <li
      ref={setNodeRef}
      className="card"
      aria-label={card.name}
      data-dragging={isDragging}
      // React also sends this the presses in the card's menu, which lies elsewhere in the document.
      onPointerDown={(event) => event.currentTarget.contains(event.target as Node) && listeners?.onPointerDown?.(event)}
    >
      <CardFace card={card} />
    </li>
  );
}

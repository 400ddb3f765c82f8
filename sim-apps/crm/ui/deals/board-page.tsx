import {
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDroppable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { Plus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { countOf, formatTotal } from "../../../kit/format.ts";
import { isOpenStage, PROBABILITY, roundToCents } from "../../shared/deals.ts";
import { LISTS } from "../../shared/lists.ts";
import { STAGES, type Stage } from "../../vocabulary.ts";
import { client, type Result } from "../client.ts";
import { FilterBar } from "../lists/filter-bar.tsx";
import { Button } from "../parts/button.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Loaded, useTitle } from "../parts/states.tsx";
import { useUrlParams } from "../parts/use-url-params.ts";
import { NewRecord } from "../records/record-form.tsx";
import { openDialog } from "../shell/dialogs.tsx";
import { BoardCard, type Card, CardFace } from "./board-card.tsx";
import { moveDeal } from "./move-deal.tsx";

type Columns = Result<"board">;

const FILTERS = LISTS.deals.filters.filter(({ key }) => key !== "stage");
const SENSOR = { activationConstraint: { distance: 4 } };
// The toast announces a move, and each card's menu is the keyboard's way to make one.
const silent = () => undefined;
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
};

function Column({
  column: { stage, count, amount, cards },
  onExpand,
}: {
  column: Columns[number];
  onExpand(stage: Stage): void;
}) {
  const { setNodeRef, isOver } = useDroppable({ id: stage });
  return (
    <section ref={setNodeRef} className="column" aria-label={stage} data-stage={stage} data-over={isOver}>
      <div className="column-header">
        <h2>
          {stage} <span className="count">{count}</span>
        </h2>
        <p className="card-line">
          <strong>{formatTotal(amount)}</strong>
          <span className="muted">
            {`${PROBABILITY[stage]}%`}
            <span className="visually-hidden"> probability</span>
          </span>
        </p>
      </div>
      <div className="column-cards">
        <ul>
          {cards.map((card) => (
            <BoardCard key={card.id} card={card} />
          ))}
        </ul>
        {count === 0 && <p className="column-empty">No deals</p>}
        {count > cards.length && (
          <Button
            tone="quiet"
            className="show-more"
            onClick={() => onExpand(stage)}
          >{`Show ${count - cards.length} more`}</Button>
        )}
      </div>
    </section>
  );
}

function stageAt({ clientX, clientY }: PointerEvent): Stage | undefined {
  const column = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".column"));
  return STAGES.find((stage) => stage === column?.getAttribute("data-stage"));
}

function Board({ columns, onExpand }: { columns: Columns; onExpand(stage: Stage): void }) {
  const sensors = useSensors(useSensor(PointerSensor, SENSOR));
  const [lifted, setLifted] = useState<Card>();
  const held = useRef<Card>(undefined);
  const hold = (card?: Card) => {
    held.current = card;
    setLifted(card);
  };
  // dnd-kit spends the first move on starting the drag, so after a single move it knows no target. The release does.
  useEffect(() => {
    const drop = (event: PointerEvent) => {
      const card = held.current;
      if (!card) return;
      held.current = undefined;
      setLifted(undefined);
      const stage = stageAt(event);
      if (stage && stage !== card.stage) moveDeal(card, stage);
    };
    window.addEventListener("pointerup", drop, true);
    return () => window.removeEventListener("pointerup", drop, true);
  }, []);
  return (
    <DndContext
      sensors={sensors}
      autoScroll={false}
      collisionDetection={pointerWithin}
      accessibility={ACCESSIBILITY}
      onDragStart={({ active }) => hold(columns.flatMap(({ cards }) => cards).find(({ id }) => id === active.id))}
      onDragCancel={() => hold()}
    >
      <div className="board">
        {columns.map((column) => (
          <Column key={column.stage} column={column} onExpand={onExpand} />
        ))}
      </div>
      <DragOverlay dropAnimation={null}>
        {lifted && (
          <div className="card card-lifted" inert>
            <CardFace card={lifted} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}

export function BoardPage() {
  useTitle("Deal board");
  const { params } = useUrlParams();
  const [expanded, setExpanded] = useState<Stage[]>([]);
  const query = client.useQuery("board", { search: params.toString(), expanded }, { keepPrevious: true });
  const open = query.data?.filter(({ stage }) => isOpenStage(stage));
  const sum = (key: "count" | "amount") => roundToCents(open?.reduce((total, column) => total + column[key], 0) ?? 0);
  return (
    <div className="page page-fixed board-page">
      <PageHeader
        title="Deal board"
        subtitle={open && `${countOf(sum("count"), "open deal")} · ${formatTotal(sum("amount"))} net`}
      >
        <Button tone="primary" icon={Plus} onClick={() => openDialog(<NewRecord kind="deal" />)}>
          New deal
        </Button>
      </PageHeader>
      <FilterBar searchLabel="Search deals" filters={FILTERS} />
      <Loaded query={query}>
        {(columns) => <Board columns={columns} onExpand={(stage) => setExpanded([...new Set([...expanded, stage])])} />}
      </Loaded>
    </div>
  );
}

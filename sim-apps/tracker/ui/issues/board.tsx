import {
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useDroppable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { Ellipsis } from "lucide-react";
import { memo, type PointerEvent, useRef, useState } from "react";
import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { Menu, MenuItem } from "../../../kit/ui/menu.tsx";
import { BOARD_STATUSES } from "../../vocabulary.ts";
import { changeIssues, client, type IssueRow, type Result } from "../client.ts";
import { Glyph, Mark, Person } from "../parts/marks.tsx";
import { Loaded } from "../parts/states.tsx";
import { FilterBar, type Scope, useIssueFilter } from "./filter-bar.tsx";
import { Badges } from "./issue-list.tsx";

type Lane = Result<"board">[number];

const DRAG_AFTER = { activationConstraint: { distance: 5 } };
// A notice says what a drop did, and a card's menu does the same from the keyboard.
const unsaid = () => undefined;
const QUIET = {
  screenReaderInstructions: { draggable: "" },
  announcements: { onDragStart: unsaid, onDragOver: unsaid, onDragEnd: unsaid, onDragCancel: unsaid },
};

function move({ id, key, status: from }: IssueRow, status: Lane["status"]): void {
  if (status !== from) changeIssues([id], { status }, `${key} moved to ${status}.`);
}

const Face = memo(function Face({ issue }: { issue: IssueRow }) {
  const { key, title, priority, estimate, assigneeId } = issue;
  const trigger = (
    <button type="button" className="icon-button" aria-label={`Move ${key}`}>
      <Ellipsis size={14} aria-hidden />
    </button>
  );
  return (
    <>
      <div className="line spread">
        <span className="key">{key}</span>
        <Menu trigger={trigger} align="end">
          {BOARD_STATUSES.map((status) => (
            <MenuItem key={status} disabled={status === issue.status} onSelect={() => move(issue, status)}>
              <Mark of={status} />
            </MenuItem>
          ))}
        </Menu>
      </div>
      <Link to={`/issues/${key}`} draggable={false}>
        {title}
      </Link>
      <Badges issue={issue} />
      <div className="line spread muted">
        <Mark of={priority} />
        {estimate !== null && `${estimate} pt`}
      </div>
      <Person id={assigneeId} />
    </>
  );
});

function Card({ issue }: { issue: IssueRow }) {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: issue.id });
  // The card's menu is drawn in a portal, and React would bubble its presses here.
  const press = (event: PointerEvent) => {
    if (!(event.target as Element).closest("[role=menu]")) listeners?.onPointerDown?.(event);
  };
  return (
    <li ref={setNodeRef} className="board-card" aria-label={issue.key} data-lifted={isDragging} onPointerDown={press}>
      <Face issue={issue} />
    </li>
  );
}

function LaneView({ lane: { status, count, points, cards }, onExpand }: { lane: Lane; onExpand(): void }) {
  const { setNodeRef, isOver } = useDroppable({ id: status });
  return (
    <section ref={setNodeRef} className="lane" aria-label={status} data-over={isOver}>
      <h2 className="line">
        <Glyph of={status} /> {status} <span className="muted grow">{count}</span>{" "}
        <small className="muted">{points} pt</small>
      </h2>
      <div className="scroll">
        <ul>
          {cards.map((issue) => (
            <Card key={issue.id} issue={issue} />
          ))}
        </ul>
        {count > cards.length && (
          <button type="button" className="link" onClick={onExpand}>
            Show {countOf(count - cards.length, "more issue")}
          </button>
        )}
      </div>
    </section>
  );
}

export function Board({ scope }: { scope: Scope }) {
  const [expanded, setExpanded] = useState<Lane["status"][]>([]);
  const query = client.useQuery("board", { ...useIssueFilter(scope), status: [], expanded }, { keepPrevious: true });
  const sensors = useSensors(useSensor(PointerSensor, DRAG_AFTER));
  const [lifted, setLifted] = useState<IssueRow>();
  const carried = useRef<IssueRow>(undefined);
  const lift = (id?: string | number) => {
    carried.current = query.data?.flatMap(({ cards }) => cards).find((card) => card.id === id);
    setLifted(carried.current);
  };
  // By where the pointer is let go: dnd-kit knows of no lane until the second move of a drag.
  const drop = ({ clientX, clientY }: PointerEvent) => {
    const lane = document.elementsFromPoint(clientX, clientY).find(({ className }) => className === "lane");
    const status = BOARD_STATUSES.find((one) => one === lane?.ariaLabel);
    if (carried.current && status) move(carried.current, status);
    lift();
  };
  return (
    <>
      <FilterBar scope={scope} without="status" />
      <Loaded query={query}>
        {(lanes) => (
          <DndContext
            {...{ sensors, accessibility: QUIET, collisionDetection: pointerWithin, autoScroll: false }}
            onDragStart={({ active }) => lift(active.id)}
            onDragCancel={() => lift()}
            onDragEnd={() => lift()}
          >
            <div className="board" onPointerUpCapture={drop}>
              {lanes.map((lane) => (
                <LaneView key={lane.status} lane={lane} onExpand={() => setExpanded([...expanded, lane.status])} />
              ))}
            </div>
            <DragOverlay dropAnimation={null} className="drag-overlay">
              {lifted && (
                <div className="board-card" inert>
                  <Face issue={lifted} />
                </div>
              )}
            </DragOverlay>
          </DndContext>
        )}
      </Loaded>
    </>
  );
}

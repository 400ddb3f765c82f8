import { Paperclip, Trash2 } from "lucide-react";
import { type MouseEvent, memo, useState } from "react";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { displayName, formatAddress } from "../../addresses.ts";
import { VIEW_NAMES } from "../../vocabulary.ts";
import { actions, MAIN_MOVE, runOn } from "../actions/thread-actions.ts";
import { type ThreadRowView, useMailbox } from "../client.ts";
import { discardFromList } from "../compose/dock-store.ts";
import { IconButton, StarButton } from "../widgets/buttons.tsx";
import { Checkbox } from "../widgets/fields.tsx";
import { LabelChip } from "../widgets/label-chip.tsx";
import { fullDate, shortDate, subjectOrBlank } from "../wording.ts";

export interface RowHandlers {
  open(id: string): void;
  toggle(id: string, asRange: boolean): void;
}

interface RowProps {
  row: ThreadRowView;
  href: string;
  isDraft: boolean;
  selected: boolean;
  current: boolean;
  /** False in a list that holds one folder only. */
  showFolder: boolean;
  handlers: { readonly current: RowHandlers };
}

function peopleOf({ people, outgoing }: ThreadRowView, ownEmail: string): string {
  const others = people.filter(({ email }) => email !== ownEmail);
  const names = people.map((person) => {
    if (person.email === ownEmail) return "me";
    return others.length > 1 && person.name !== "" ? person.name.split(" ")[0] : displayName(person);
  });
  return outgoing ? `To: ${names.join(", ") || "nobody yet"}` : names.join(", ");
}

function HoverActions({ row, isDraft }: Pick<RowProps, "row" | "isDraft">) {
  const offered = [
    MAIN_MOVE[row.folder],
    ...(row.folder === "trash" ? [] : [actions.trash]),
    row.unread ? actions.read : actions.unread,
  ];
  return (
    <span className="row-actions">
      {isDraft ? (
        <IconButton icon={Trash2} label="Discard this draft" onClick={() => discardFromList({ ids: [row.id] })} />
      ) : (
        offered.map((action) => (
          <IconButton
            key={action.label}
            icon={action.icon}
            label={`${action.label}: ${subjectOrBlank(row.subject)}`}
            title={action.label}
            onClick={() => runOn(row, action)}
          />
        ))
      )}
    </span>
  );
}

export const ThreadRow = memo(({ row, href, isDraft, selected, current, showFolder, handlers }: RowProps) => {
  const { email, labels, now } = useMailbox();
  const [hovered, setHovered] = useState(false);
  const subject = subjectOrBlank(row.subject);
  const face = row.people.find((person) => person.email !== email) ?? row.people[0];
  const toggle = (event: MouseEvent) => handlers.current.toggle(row.id, event.shiftKey);
  const click = (event: MouseEvent) => {
    const target = event.target as Element;
    if (target.closest(".row-select")) return toggle(event);
    if (target.closest(".row-star, .row-actions")) return;
    if (target.closest("a") && (event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (event.shiftKey || event.ctrlKey || event.metaKey) toggle(event);
    else handlers.current.open(row.id);
  };
  return (
    <tr
      className="row"
      data-unread={row.unread || undefined}
      data-selected={selected || undefined}
      aria-current={current || undefined}
      onClick={click}
      onMouseEnter={() => setHovered(true)}
      onMouseLeave={() => setHovered(false)}
    >
      <td className="row-select">
        {/* The whole cell is the target: the row hears the click, whether by mouse or by the space bar. */}
        <Checkbox checked={selected} aria-label={`Select: ${subject}`} onChange={() => {}} />
      </td>
      <td className="row-star">
        {!isDraft && (
          <StarButton
            starred={row.starred}
            label={`Star: ${subject}`}
            onClick={() => runOn(row, row.starred ? actions.unstar : actions.star)}
          />
        )}
      </td>
      <td>
        <div className="row-people" title={row.people.map(formatAddress).join("\n")}>
          {row.unread && <span className="visually-hidden">Unread, </span>}
          <Avatar name={face ? displayName(face) : ""} />
          <span className="truncate">{peopleOf(row, email)}</span>
          {row.messageCount > 1 && (
            <span className="row-count" role="img" aria-label={`${row.messageCount} messages`}>
              {row.messageCount}
            </span>
          )}
        </div>
      </td>
      <td>
        <div className="row-text">
          {row.hasDraft && <span className="draft-mark">Draft</span>}
          <a className="row-open truncate" href={href} dir="auto">
            {subject}
          </a>
          <span className="row-snippet truncate">
            <bdi>{row.snippet}</bdi>
          </span>
          <span className="row-labels">
            {showFolder && row.folder !== "archive" && <span className="chip">{VIEW_NAMES[row.folder]}</span>}
            {labels.map((label) => row.labelIds.includes(label.id) && <LabelChip key={label.id} label={label} />)}
          </span>
        </div>
      </td>
      <td className="row-end">
        <div className="row-date" title={fullDate(row.at)}>
          {row.hasAttachment && <Paperclip size={14} role="img" aria-label="Has attachment" />}
          {shortDate(row.at, now)}
        </div>
        {hovered && <HoverActions row={row} isDraft={isDraft} />}
      </td>
    </tr>
  );
});

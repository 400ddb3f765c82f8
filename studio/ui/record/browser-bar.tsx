import { ArrowLeft, ArrowRight, Hourglass, Plus, RotateCw, X } from "lucide-react";
import type { Action } from "../../../core/contracts/action.ts";
import type { LiveView } from "../../protocol.ts";

const WAIT_MS = 5000;
const MOVES = [
  { to: "back", label: "Back", Icon: ArrowLeft },
  { to: "forward", label: "Forward", Icon: ArrowRight },
  { to: "reload", label: "Reload", Icon: RotateCw },
];

/** The parts of a browser that lie outside its page. */
export function BrowserBar({ view: { url, tabs }, act }: { view: LiveView; act(action: Action): void }) {
  return (
    <div className="browser-bar">
      {MOVES.map(({ to, label, Icon }) => (
        <button
          key={to}
          type="button"
          className="icon"
          aria-label={label}
          onClick={() => act({ type: "navigate", to })}
        >
          <Icon size={16} aria-hidden />
        </button>
      ))}
      <form action={(form) => act({ type: "navigate", to: String(form.get("to")) })}>
        <input key={url} name="to" aria-label="Address" defaultValue={url} maxLength={2000} required />
      </form>
      {tabs.length > 1 && (
        <>
          <select
            aria-label="Tab"
            value={tabs.findIndex(({ active }) => active)}
            onChange={(event) => act({ type: "tab", op: "switch", index: Number(event.target.value) })}
          >
            {tabs.map(({ index, title }) => (
              <option key={index} value={index}>
                {index + 1}. {title || "New tab"}
              </option>
            ))}
          </select>
          <button
            type="button"
            className="icon"
            aria-label="Close tab"
            onClick={() => act({ type: "tab", op: "close" })}
          >
            <X size={16} aria-hidden />
          </button>
        </>
      )}
      <button type="button" className="icon" aria-label="New tab" onClick={() => act({ type: "tab", op: "open" })}>
        <Plus size={16} aria-hidden />
      </button>
      <button type="button" title="Time passes only when you act" onClick={() => act({ type: "wait", ms: WAIT_MS })}>
        <Hourglass size={14} aria-hidden /> Wait {WAIT_MS / 1000} s
      </button>
    </div>
  );
}

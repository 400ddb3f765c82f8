import { use } from "react";
import { Modal } from "../../../kit/ui/modal.tsx";
import { client } from "../client.ts";
import { CloseDialog } from "./form-dialog.tsx";

const KEYS = [
  "Enter, Tab: save the cell and move down or right",
  "F2: edit the cell",
  "Escape: drop what you typed",
  "Ctrl+Enter: put what you typed in the whole selection",
  "Shift+arrow: extend the selection",
  "Ctrl+arrow: jump to the edge of the data",
  "Ctrl+Home, Ctrl+End: go to the first or last cell",
  "Ctrl+Space, Shift+Space: select the column or row",
  "Ctrl+D, Ctrl+R: fill down or right",
  "Ctrl+`: show formulas",
  "F6: leave the grid for the name box",
  "Name box: type B7 or D2:D90 to select it",
  "Fill handle: drag it, or double-click it to fill down",
];

export function HelpDialog({ topic }: { topic: "Functions" | "Keyboard shortcuts" }) {
  const { data: functions = [] } = client.useQuery("functions", {});
  const groups = topic === "Functions" ? functions : [{ group: "In the grid", usages: KEYS }];
  return (
    <Modal title={topic} className="help" onClose={use(CloseDialog)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section aria-label={topic} tabIndex={0}>
        {groups.map(({ group, usages }) => (
          <div key={group}>
            <h3>{group}</h3>
            <ul>
              {usages.map((usage) => (
                <li key={usage}>{usage}</li>
              ))}
            </ul>
          </div>
        ))}
      </section>
    </Modal>
  );
}

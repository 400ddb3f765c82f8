import { ChevronLeft, ChevronRight } from "lucide-react";
import { useWorkspace } from "../client.ts";
import { usePlace } from "../places.ts";
import { useShortcuts } from "../shell/shortcuts.ts";
import { Button, IconButton } from "./buttons.tsx";

/** Today, back and forward. `step` gives the day that lies one `unit` from the page's. */
export function Stepper({ unit, step }: { unit: string; step(direction: number): string }) {
  const { today } = useWorkspace();
  const { goTo } = usePlace();
  const [toToday, back, forward] = [() => goTo(today), () => goTo(step(-1)), () => goTo(step(1))];
  useShortcuts({ t: toToday, k: back, j: forward });
  return (
    <div className="stepper">
      <Button onClick={toToday}>Today</Button>
      <IconButton icon={ChevronLeft} label={`Previous ${unit}`} onClick={back} />
      <IconButton icon={ChevronRight} label={`Next ${unit}`} onClick={forward} />
    </div>
  );
}

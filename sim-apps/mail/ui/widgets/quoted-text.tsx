import { ChevronDown, ChevronUp } from "lucide-react";
import { useState } from "react";
import { Linkified } from "../../../kit/ui/linkified.tsx";

export function QuotedText({
  text,
  forwarded,
  startOpen = false,
}: {
  text: string;
  forwarded: boolean;
  startOpen?: boolean;
}) {
  const [open, setOpen] = useState(startOpen);
  const Icon = open ? ChevronUp : ChevronDown;
  return (
    <div className="quoted">
      <button type="button" className="quoted-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        {`${open ? "Hide" : "Show"} ${forwarded ? "forwarded message" : "quoted text"}`}
        <Icon size={13} aria-hidden />
      </button>
      {open && (
        <blockquote className="plain-text">
          <Linkified text={text} />
        </blockquote>
      )}
    </div>
  );
}

import { Search } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { MAX_LINE } from "../../vocabulary.ts";
import { useUrlParams } from "./use-url-params.ts";

const TYPING_PAUSE_MS = 200;

/** Keeps `q` in the URL. */
export function SearchBox({ label }: { label: string }) {
  const { params, update } = useUrlParams();
  const applied = params.get("q") ?? "";
  const [text, setText] = useState(applied);
  const sent = useRef(applied);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    // Only a change from elsewhere, such as going back, may replace what is being typed.
    if (applied !== sent.current) setText(applied);
    sent.current = applied;
  }, [applied]);

  const type = (next: string) => {
    setText(next);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      const replace = sent.current !== "";
      sent.current = next;
      update({ q: next }, { replace });
    }, TYPING_PAUSE_MS);
  };
  return (
    <div className="control-box search-box">
      <Search size={15} aria-hidden />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_LINE}
        value={text}
        onChange={(event) => type(event.target.value)}
      />
    </div>
  );
}

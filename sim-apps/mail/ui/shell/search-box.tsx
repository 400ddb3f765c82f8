import { CircleHelp, Search, SlidersHorizontal, X } from "lucide-react";
import { useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { searchPath } from "../places.ts";
import { useShortcuts } from "../shortcuts.ts";
import { IconButton } from "../widgets/buttons.tsx";
import { AdvancedSearch } from "./advanced-search.tsx";
import { SearchHelp } from "./search-help.tsx";

export function SearchBox() {
  const navigate = useNavigate();
  const { key, pathname, search } = useLocation();
  const searched = pathname.startsWith("/search") ? (new URLSearchParams(search).get("q") ?? "") : "";
  // What is typed holds until the next navigation, after which the box shows the search that the URL names.
  const [typed, setTyped] = useState<{ key: string; text: string }>();
  if (typed && typed.key !== key) setTyped(undefined);
  const text = typed?.text ?? searched;
  const [dialog, setDialog] = useState<"advanced" | "help">();
  const input = useRef<HTMLInputElement>(null);
  useShortcuts({ "/": () => input.current?.select() });

  const run = (wanted: string) => {
    setDialog(undefined);
    input.current?.blur();
    void navigate(wanted.trim() === "" ? "/inbox" : searchPath(wanted.trim()));
  };
  const clear = () => {
    setTyped({ key, text: "" });
    input.current?.focus();
  };
  return (
    <search className="search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(text);
        }}
      >
        <IconButton type="submit" icon={Search} label="Search" />
        <input
          ref={input}
          type="search"
          aria-label="Search mail"
          placeholder="Search mail"
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={(event) => setTyped({ key, text: event.target.value })}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
        {text !== "" && <IconButton icon={X} label="Clear search" onClick={clear} />}
        <IconButton icon={SlidersHorizontal} label="Advanced search" onClick={() => setDialog("advanced")} />
        <IconButton icon={CircleHelp} label="Search help" onClick={() => setDialog("help")} />
      </form>
      {dialog === "advanced" && <AdvancedSearch words={text} onSearch={run} onClose={() => setDialog(undefined)} />}
      {dialog === "help" && <SearchHelp onClose={() => setDialog(undefined)} />}
    </search>
  );
}

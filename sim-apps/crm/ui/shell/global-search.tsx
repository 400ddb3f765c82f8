import { Search } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { RECORD_KINDS } from "../../vocabulary.ts";
import { useRecordSearch } from "../forms/record-search.tsx";
import { recordPath } from "../paths.ts";

export function GlobalSearch() {
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const leaveFor = (path: string) => {
    setText("");
    void navigate(path);
  };
  const search = useRecordSearch({
    scope: { kinds: [...RECORD_KINDS] },
    text,
    label: "Search results",
    moreHint: "Press Enter to see them all.",
    onType: setText,
    onEnter: () => text.trim() && leaveFor(`/search?${new URLSearchParams({ q: text.trim() })}`),
    onPick: ({ kind, id }) => leaveFor(recordPath(kind, id)),
  });
  return (
    <search className="global-search" aria-label="All records">
      <div className="control-box">
        <Search size={16} aria-hidden />
        <input
          {...search.inputProps}
          aria-label="Search Keelson"
          placeholder="Search accounts, contacts, leads and deals"
        />
        {search.popup}
      </div>
    </search>
  );
}

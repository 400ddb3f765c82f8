import { Search } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { Link, useLocation, useNavigate, useSearchParams } from "react-router";
import { Avatar } from "../../../kit/ui/avatar.tsx";
import { Launcher } from "../../../kit/ui/launcher.tsx";
import { LIMITS } from "../../shared/vocabulary.ts";
import { useWorkspace } from "../client.ts";
import icon from "../icon.svg";

function SearchBox() {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const [text, setText] = useState(params.get("q") ?? "");
  const [shownFor, setShownFor] = useState(useLocation().key);
  const { key } = useLocation();
  if (key !== shownFor) {
    setShownFor(key);
    setText(params.get("q") ?? "");
  }
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void navigate(`/search?${new URLSearchParams({ q: text.trim() })}`);
  };
  return (
    <search className="search">
      <form onSubmit={submit}>
        <Search size={17} aria-hidden />
        <input
          type="search"
          aria-label="Search Foliary"
          placeholder="Search documents, or a rule such as GEN-3"
          maxLength={LIMITS.search}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </form>
    </search>
  );
}

export function TopBar() {
  const { me } = useWorkspace();
  return (
    <header className="top-bar">
      <Link className="brand" to="/">
        <img src={icon} alt="" width={28} height={28} />
        Foliary
      </Link>
      <SearchBox />
      <div className="account">
        <Launcher />
        <Avatar name={me.name} />
        <span>{me.name}</span>
      </div>
    </header>
  );
}

import { useState } from "react";
import { Link } from "react-router";
import { countOf } from "../../../kit/format.ts";
import { perform, useWorkspace } from "../client.ts";
import { channelPath } from "../paths.ts";
import { Button, Filter, PageHeader } from "../widgets/controls.tsx";
import { Empty } from "../widgets/states.tsx";
import { fits } from "../wording.ts";

export function BrowsePage() {
  const [typed, setTyped] = useState("");
  const channels = useWorkspace()
    .places.filter(({ kind, name, description }) => kind !== "direct" && fits(typed, name, description))
    .sort((a, b) => Number(a.archived) - Number(b.archived));
  return (
    <>
      <PageHeader title="All channels" />
      <div className="results-bar">
        <Filter label="Find a channel" text={typed} onChange={setTyped} />
      </div>
      {channels.length === 0 ? (
        <Empty title="No channel matches">Private channels show only to their members.</Empty>
      ) : (
        <ul className="rows" aria-label="Channels">
          {channels.map(({ id, title, kind, description, memberCount, joined, archived }) => (
            <li key={id}>
              <div className="channel-row">
                <Link to={channelPath(id)}>{title}</Link> {kind === "private" && <span className="badge">Private</span>}{" "}
                {archived && <span className="badge">Archived</span>}
                <p className="quiet">{[countOf(memberCount, "member"), description].filter(Boolean).join(" · ")}</p>
              </div>
              {!archived && joined && <span className="joined">Joined</span>}
              {!archived && !joined && (
                <Button aria-label={`Join ${title}`} onClick={() => perform("join", { channelId: id })}>
                  Join
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

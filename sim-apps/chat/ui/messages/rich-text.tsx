import { Link } from "react-router";
import { Linkified } from "../../../kit/ui/linkified.tsx";
import { isBroadcast, type Piece, piecesOf } from "../../shared/markup.ts";
import { usePeople, useWorkspace } from "../client.ts";
import { channelPath, usePanel } from "../paths.ts";

function Mention({ source }: { source: string }) {
  const [{ all, me }, panel] = [usePeople(), usePanel()];
  const handle = source.slice(1).toLowerCase();
  if (isBroadcast(handle))
    return (
      <mark className="mention" data-mine>
        {source}
      </mark>
    );
  const person = all.find((one) => one.handle === handle);
  if (!person) return source;
  return (
    <button
      type="button"
      className="mention"
      data-mine={person === me || undefined}
      onClick={() => panel.openProfile(person.id)}
    >
      @{person.name}
    </button>
  );
}

function ChannelLink({ source }: { source: string }) {
  const place = useWorkspace().places.find(({ title }) => title === source.toLowerCase());
  if (!place) return source;
  return (
    <Link className="mention" to={channelPath(place.id)}>
      {source}
    </Link>
  );
}

function PieceOfText({ kind, source }: Piece) {
  if (kind === "mention") return <Mention source={source} />;
  if (kind === "channel") return <ChannelLink source={source} />;
  if (kind === "code") return <code>{source.slice(1, -1)}</code>;
  if (kind === "text") return <Linkified text={source} />;
  return (
    <b>
      <RichText text={source.slice(1, -1)} />
    </b>
  );
}

export function RichText({ text }: { text: string }) {
  return piecesOf(text).map((piece, index) => <PieceOfText key={index} {...piece} />);
}

import { useState } from "react";
import { toast } from "../../../kit/ui/toast.tsx";
import { LIMITS } from "../../vocabulary.ts";
import { useWorkspace } from "../client.ts";
import { usePlace } from "../places.ts";
import { PeoplePicker, suggestColleagues } from "./people-picker.tsx";

/** Adds a colleague's calendar to the page. */
export function ColleagueAdder() {
  const { people, me } = useWorkspace();
  const { others, setOthers } = usePlace();
  const [text, setText] = useState("");
  const rest = people.filter((person) => person !== me && !others.includes(person));
  const add = (id: string) => {
    setText("");
    if (others.length < LIMITS.calendarsShown) setOthers([...others, { id }]);
    else
      toast({ message: `You can see ${LIMITS.calendarsShown} colleagues at once. Remove one first.`, tone: "error" });
  };
  const suggestions = suggestColleagues(rest, text);
  return <PeoplePicker label="Add a colleague" text={text} suggestions={suggestions} onType={setText} onPick={add} />;
}

import { useState } from "react";
import { useNavigate } from "react-router";
import { Modal } from "../../../kit/ui/modal.tsx";
import { usePeople, useWorkspace } from "../client.ts";
import { channelPath, useOpenDirect } from "../paths.ts";
import { PersonLine, PlaceIcon } from "../widgets/controls.tsx";
import { useChoices } from "../widgets/use-choices.ts";
import { fits } from "../wording.ts";
import type { Closable } from "./form-dialog.tsx";

const MOST_SHOWN = 8;

/** Finds a channel, a person or a group by name. */
export function Switcher({ onClose }: Closable) {
  const [navigate, openDirect] = [useNavigate(), useOpenDirect()];
  const [{ places }, people] = [useWorkspace(), usePeople()];
  const [typed, setTyped] = useState("");
  const found = [
    ...places.filter(({ kind, title }) => kind !== "direct" && fits(typed, title)),
    ...people.all.filter(({ name, handle, active }) => active && fits(typed, name, handle)),
    ...places.filter(({ otherIds, title }) => otherIds.length > 1 && fits(typed, title)),
  ].slice(0, MOST_SHOWN);
  const choices = useChoices(found, (choice) => {
    onClose();
    if ("handle" in choice) openDirect(choice.id);
    else void navigate(channelPath(choice.id));
  });
  return (
    <Modal title="Jump to" onClose={onClose}>
      <div className="picker">
        <input
          role="combobox"
          aria-label="Channel or person"
          aria-expanded={choices.isOpen}
          placeholder="Type a channel or a name"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => (event.key === "Escape" ? onClose() : choices.onKeyDown(event))}
          {...choices.field}
        />
      </div>
      {choices.isOpen ? (
        <div {...choices.list} role="listbox" aria-label="Matches">
          {found.map((choice, index) => (
            <div key={choice.id} {...choices.option(index)}>
              {"handle" in choice ? (
                <PersonLine person={choice} />
              ) : (
                <>
                  <PlaceIcon {...choice} />
                  <strong>{choice.name || choice.title}</strong>{" "}
                  {choice.archived && <span className="badge">Archived</span>}
                </>
              )}
            </div>
          ))}
        </div>
      ) : (
        <p className="quiet">No channel or person matches that.</p>
      )}
    </Modal>
  );
}

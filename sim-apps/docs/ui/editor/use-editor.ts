import { useEffect, useState } from "react";
import type { Body } from "../../shared/body.ts";
import { Autosave, type SaveState } from "./autosave.ts";
import { createEditor } from "./create-editor.ts";

/** An editor that saves itself. It is made once, so its component needs a key of `id` and `editable`. */
export function useSavingEditor(id: string, body: Body, editable: boolean) {
  const [saveState, setSaveState] = useState<SaveState>("saved");
  const [{ editor, autosave }] = useState(() => {
    const made = createEditor(body, editable);
    return { editor: made, autosave: new Autosave(made, id, body, setSaveState) };
  });
  useEffect(() => autosave.receive(body), [autosave, body]);
  useEffect(() => {
    const warn = (event: Event) => autosave.hasUnsaved && event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => {
      window.removeEventListener("beforeunload", warn);
      void autosave.save();
      editor.destroy();
    };
  }, [autosave, editor]);
  return { editor, autosave, saveState };
}

import { type ClipboardEvent, type KeyboardEvent, type MouseEvent, useEffect, useRef, useState } from "react";
import type { Point } from "../../../core/contracts/action.ts";
import type { RawInput } from "../../../recorder/distiller.ts";
import type { Picture } from "../../protocol.ts";
import { Shot } from "../parts.tsx";
import { chordOf, modifiersOf } from "./keys.ts";

/** The pointer has come to rest after this long. */
const REST_MS = 90;
const LINE_PX = 40;
const BUTTONS = ["left", "middle", "right"] as const;

/** The episode's screen. The keyboard goes to a field that is never seen, so that dead keys and input methods work. */
export function LiveScreen({ picture, send }: { picture: Picture; send(input: RawInput): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const rest = useRef<ReturnType<typeof setTimeout>>(undefined);
  /** The latest copy was made in the episode, so a paste takes the episode's clipboard and not the person's. */
  const copiedInside = useRef(false);
  const [path, setPath] = useState<readonly Point[]>([]);

  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const box = frame.current?.querySelector("image")?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const within = (share: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    return {
      x: within((clientX - box.x) / box.width, picture.width),
      y: within((clientY - box.y) / box.height, picture.height),
    };
  };
  const act = (input: RawInput) => {
    clearTimeout(rest.current);
    send(input);
  };

  useEffect(() => {
    const forgetCopy = () => {
      copiedInside.current = false;
    };
    window.addEventListener("blur", forgetCopy);
    window.addEventListener("copy", forgetCopy);
    field.current?.focus();
    return () => {
      window.removeEventListener("blur", forgetCopy);
      window.removeEventListener("copy", forgetCopy);
      clearTimeout(rest.current);
    };
  }, []);

  const press = (event: MouseEvent) => {
    const button = BUTTONS[event.button];
    event.preventDefault();
    field.current?.focus();
    if (!button || !(event.target instanceof SVGElement) || event.target.matches("svg")) return;
    const point = pointOf(event);
    act({ kind: "press", point, button, modifiers: modifiersOf(event), count: Math.max(1, event.detail) });
    setPath([point]);
    // On the window, since a drag may end outside the picture.
    const held = new AbortController();
    const follow = (moved: globalThis.MouseEvent) => {
      const to = pointOf(moved);
      const isOver = moved.type === "mouseup";
      if (isOver) held.abort();
      act({ kind: isOver ? "release" : "move", point: to });
      setPath((points) => (isOver ? [] : [...points, to]));
    };
    for (const type of ["mousemove", "mouseup"] as const)
      window.addEventListener(type, follow, { signal: held.signal });
  };

  const takeText = () => {
    const text = field.current?.value;
    if (!field.current || !text) return;
    field.current.value = "";
    act({ kind: "text", text });
  };

  const takeKey = (event: KeyboardEvent) => {
    const keys = chordOf(event.nativeEvent);
    if (keys === "Shift+Escape") return field.current?.blur();
    if (!keys || (keys === "Control+v" && !copiedInside.current)) return;
    event.preventDefault();
    copiedInside.current ||= keys === "Control+c" || keys === "Control+x";
    act({ kind: "action", action: { type: "key", keys } });
  };

  const takePaste = (event: ClipboardEvent) => {
    event.preventDefault();
    const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
    if (text) act({ kind: "action", action: { type: "type", text, paste: true } });
  };

  return (
    <div
      className="live-screen"
      role="application"
      aria-label="The episode's screen"
      ref={frame}
      onMouseDown={press}
      onContextMenu={(event) => event.preventDefault()}
      onMouseLeave={() => clearTimeout(rest.current)}
      onMouseMove={(event) => {
        clearTimeout(rest.current);
        const point = pointOf(event);
        if (event.buttons === 0) rest.current = setTimeout(() => send({ kind: "move", point }), REST_MS);
      }}
      onWheel={(event) => {
        const unit = [1, LINE_PX, picture.height][event.deltaMode] ?? 1;
        act({
          kind: "wheel",
          point: pointOf(event),
          dx: Math.round(event.deltaX * unit),
          dy: Math.round(event.deltaY * unit),
        });
      }}
    >
      <Shot picture={picture} label="What the page shows now" points={path.length > 1 ? path : []} />
      <textarea
        ref={field}
        aria-label="Keyboard input for the page. Shift+Escape leaves it."
        autoCapitalize="off"
        spellCheck={false}
        onKeyDown={takeKey}
        onPaste={takePaste}
        onInput={(event) => (event.nativeEvent as InputEvent).isComposing || takeText()}
        onCompositionEnd={takeText}
      />
    </div>
  );
}

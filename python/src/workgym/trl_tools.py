"""The browser actions as methods. The model reads their signatures and docstrings, as the tools' schemas."""

import re
from typing import Any

#: Text, or a list of `text` and `image` parts.
Content = str | list[dict[str, Any]]

_POINT = re.compile(r"[(\[]?\s*(\d{1,9}(?:\.\d+)?)\s*,\s*(\d{1,9}(?:\.\d+)?)\s*[)\]]?")


def _target(written: Any) -> Any:
    """Whatever is neither a point nor a string goes to the server as it is, which says what is wrong with it."""
    if isinstance(written, str | list) and (point := _POINT.fullmatch(str(written))):
        return {"x": float(point[1]), "y": float(point[2])}
    return {"ref": written} if isinstance(written, str) else written


class BrowserTools:
    def _act(self, action: dict[str, Any]) -> Content:
        raise NotImplementedError

    def _send(self, kind: str, **fields: Any) -> Content:
        return self._act({"type": kind, **{name: value for name, value in fields.items() if value is not None}})

    def click(
        self, target: str, button: str | None = None, count: int | None = None, modifiers: list[str] | None = None
    ) -> Content:
        """Clicks.

        Args:
            target: Where.
            button: left, middle or right.
            count: Up to 3.
            modifiers: Some of Alt, Control, Meta and Shift.
        """
        return self._send("click", target=_target(target), button=button, count=count, modifiers=modifiers)

    def hover(self, target: str) -> Content:
        """Moves the pointer.

        Args:
            target: Where.
        """
        return self._send("hover", target=_target(target))

    def type(self, text: str) -> Content:
        """Types at the caret.

        Args:
            text: A line break is Enter.
        """
        return self._send("type", text=text)

    def fill(self, target: str, text: str) -> Content:
        """Replaces a field's content.

        Args:
            target: The field.
            text: The new content.
        """
        return self._send("fill", target=_target(target), text=text)

    def key(self, keys: str, repeat: int | None = None) -> Content:
        """Presses keys.

        Args:
            keys: One chord, such as Enter or Control+a.
            repeat: How many times.
        """
        return self._send("key", keys=keys, repeat=repeat)

    def scroll(self, dy: int | None = None, dx: int | None = None, target: str | None = None) -> Content:
        """Scrolls.

        Args:
            dy: Pixels; positive is down.
            dx: Pixels; positive is right.
            target: Where, if not in the middle of the screen.
        """
        return self._send("scroll", target=_target(target), dx=dx, dy=dy)

    def drag(self, start: str, end: str) -> Content:
        """Drags from one target to another.

        Args:
            start: Where to press.
            end: Where to let go.
        """
        return self._send("drag", **{"from": _target(start), "to": _target(end)})

    def select(self, target: str, values: list[str]) -> Content:
        """Chooses options in a list.

        Args:
            target: The list.
            values: The options' labels.
        """
        return self._send("select", target=_target(target), values=values)

    def upload(self, files: list[str], target: str | None = None) -> Content:
        """Gives files to a file field or to the open file chooser.

        Args:
            files: Their names.
            target: The field.
        """
        return self._send("upload", target=_target(target), files=files)

    def dialog(self, accept: bool, text: str | None = None) -> Content:
        """Answers the browser's own dialog.

        Args:
            accept: False cancels.
            text: The answer to a prompt.
        """
        return self._send("dialog", accept=accept, text=text)

    def navigate(self, to: str) -> Content:
        """Goes to another page.

        Args:
            to: A URL, back, forward or reload.
        """
        return self._send("navigate", to=to)

    def tab(self, op: str, index: int | None = None) -> Content:
        """Handles tabs.

        Args:
            op: open, switch or close.
            index: Which tab.
        """
        return self._send("tab", op=op, index=index)

    def wait(self, ms: int) -> Content:
        """Lets time pass.

        Args:
            ms: Milliseconds.
        """
        return self._send("wait", ms=ms)

    def mouse(self, op: str, target: str, button: str | None = None) -> Content:
        """Holds a button between actions.

        Args:
            op: down or up.
            target: Where.
            button: left, middle or right.
        """
        return self._send("mouse", op=op, target=_target(target), button=button)

    def focus(self, target: str) -> Content:
        """Gives the focus without a click.

        Args:
            target: The control.
        """
        return self._send("focus", target=_target(target))

    def zoom(self, x: int, y: int, width: int, height: int) -> Content:
        """Shows a part of the screenshot enlarged.

        Args:
            x: Its left edge.
            y: Its top edge.
            width: In pixels.
            height: In pixels.
        """
        return self._send("zoom", region={"x": x, "y": y, "width": width, "height": height})

    def finish(self, answer: str | None = None, infeasible: bool | None = None) -> Content:
        """Ends the task.

        Args:
            answer: The answer, if one was asked for.
            infeasible: True if the task cannot or must not be done. Say why in the answer.
        """
        return self._send("finish", answer=answer, infeasible=infeasible)


ACTIONS = tuple(name for name in vars(BrowserTools) if not name.startswith("_"))

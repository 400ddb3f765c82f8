import "@fontsource-variable/dm-sans";
import "@fontsource-variable/source-serif-4";
import "@fontsource-variable/source-serif-4/wght-italic.css";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/shell.css";
import "./styles/lists.css";
import "./styles/document.css";
import "./styles/prose.css";
import "./styles/panels.css";

// A page scrolls to a rule as it opens, and must be measured in its own typeface.
await document.fonts.load('1em "Source Serif 4 Variable"');
await mountApp(<App />, { font: "DM Sans Variable" });

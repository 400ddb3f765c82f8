import "@fontsource-variable/figtree";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/shell.css";
import "./styles/grids.css";
import "./styles/lists.css";
import "./styles/event.css";

await mountApp(<App />, { font: "Figtree Variable" });

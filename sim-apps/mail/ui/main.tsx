import "@fontsource-variable/inter";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/shell.css";
import "./styles/search.css";
import "./styles/list.css";
import "./styles/thread.css";
import "./styles/files.css";
import "./styles/compose.css";
import "./styles/settings.css";
import "./styles/looks.css";

await mountApp(<App />, { font: "Inter Variable" });

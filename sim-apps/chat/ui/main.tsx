import "@fontsource-variable/nunito-sans";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/shell.css";
import "./styles/messages.css";
import "./styles/pages.css";

await mountApp(<App />, { font: "Nunito Sans Variable" });

import "@fontsource-variable/source-sans-3";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/index.css";

await mountApp(<App />, { font: "Source Sans 3 Variable" });

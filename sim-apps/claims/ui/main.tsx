import "@fontsource-variable/public-sans";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/index.css";

await mountApp(<App />, { font: "Public Sans Variable" });

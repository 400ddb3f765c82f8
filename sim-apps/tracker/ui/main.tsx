import "@fontsource-variable/geist";
import "@fontsource-variable/jetbrains-mono";
import { mountApp } from "../../kit/ui/mount.tsx";
import { App } from "./app.tsx";
import "./styles/index.css";

// Code is laid out in this face, so it must be there before the first diff is.
await document.fonts.load('1em "JetBrains Mono Variable"');
await mountApp(<App />, { font: "Geist Variable" });

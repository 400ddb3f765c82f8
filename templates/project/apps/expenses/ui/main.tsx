import { mountApp } from "workgym/ui";
import { App } from "./app.tsx";
import "./styles.css";

await mountApp(<App />);

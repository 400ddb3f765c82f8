import "@fontsource-variable/noto-sans-arabic";
import "@fontsource-variable/noto-sans-jp";
import "./base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { Component, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { WORLD_CHANGED_EVENT } from "../../../core/page-events.ts";
import { queryClient } from "./client.ts";
import { session } from "./session.ts";

class CrashBoundary extends Component<{ children: ReactNode }, { crash?: string }> {
  override state: { crash?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { crash: String(error) };
  }

  // The harness fails a reset whose app breaks at once.
  override componentDidCatch(error: unknown) {
    reportError(error);
  }

  override render() {
    if (this.state.crash === undefined) return this.props.children;
    return (
      <main className="crash-screen" role="alert">
        <h1>Something went wrong</h1>
        <p>Your saved work is safe.</p>
        <p>{this.state.crash}</p>
        <a href="/">Start again</a>
      </main>
    );
  }
}

/** Starts an app's UI in `#root`. `font` is its main typeface, loaded first so that no layout is measured without it. */
export async function mountApp(app: ReactNode, { font = "Inter Variable" } = {}): Promise<void> {
  // Without this, text that an app's styles leave alone would be drawn in whatever font the machine has.
  document.documentElement.style.setProperty("--main-font", `"${font}"`);
  Object.assign(document.documentElement.dataset, session.appearance);
  const refresh = () => void queryClient.invalidateQueries();
  window.addEventListener(WORLD_CHANGED_EVENT, refresh);
  await document.fonts.load(`1em "${font}"`);
  const root = document.getElementById("root") ?? document.body.appendChild(document.createElement("div"));
  root.id = "root";
  createRoot(root).render(
    <CrashBoundary>
      <QueryClientProvider client={queryClient}>
        <BrowserRouter>{app}</BrowserRouter>
      </QueryClientProvider>
    </CrashBoundary>,
  );
}

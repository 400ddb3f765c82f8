import "@fontsource-variable/inter";
import "@fontsource-variable/noto-sans-arabic";
import "@fontsource-variable/noto-sans-jp";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/workspace.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { BrowserRouter, Link, NavLink, Route, Routes } from "react-router";
import { queryClient } from "./api.ts";
import icon from "./icon.svg";
import { setName, useName } from "./name.ts";
import { RecordPage } from "./record/record-page.tsx";
import { StartPage } from "./record/start-page.tsx";
import { LibraryPage } from "./review/library-page.tsx";
import { ReviewPage } from "./review/review-page.tsx";

function Studio() {
  const name = useName();
  return (
    <>
      <header className="top-bar">
        <Link className="brand" to="/">
          <img src={icon} alt="" width={24} height={24} />
          workgym studio
        </Link>
        <nav aria-label="Studio">
          <NavLink to="/" end>
            Record
          </NavLink>
          <NavLink to="/review">Review</NavLink>
        </nav>
        <label>
          Your name
          <input value={name} maxLength={200} onChange={(event) => setName(event.target.value)} />
        </label>
      </header>
      <Routes>
        <Route index element={<StartPage />} />
        <Route path="record/:id" element={<RecordPage />} />
        <Route path="review" element={<LibraryPage />} />
        <Route path="review/episode" element={<ReviewPage />} />
        <Route path="*" element={<main className="empty">There is no such page.</main>} />
      </Routes>
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <BrowserRouter>
      <Studio />
    </BrowserRouter>
  </QueryClientProvider>,
);

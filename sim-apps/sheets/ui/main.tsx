import "@fontsource-variable/ibm-plex-sans";
import { Route, Routes } from "react-router";
import { mountApp } from "../../kit/ui/mount.tsx";
import { Toaster } from "../../kit/ui/toast.tsx";
import { HomePage } from "./home-page.tsx";
import { Problem } from "./parts.tsx";
import { WorkbookPage } from "./workbook/workbook-page.tsx";
import "./styles/index.css";

await mountApp(
  <>
    <Routes>
      <Route path="/" element={<HomePage />} />
      <Route path="/workbooks/:workbookId/:sheetId?" element={<WorkbookPage />} />
      <Route path="*" element={<Problem message="There’s no page at this address." />} />
    </Routes>
    <Toaster />
  </>,
  { font: "IBM Plex Sans Variable" },
);

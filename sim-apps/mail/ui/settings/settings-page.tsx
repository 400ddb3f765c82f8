import { NavLink, useParams } from "react-router";
import { useTitle } from "../places.ts";
import { NotFound } from "../widgets/states.tsx";
import { FiltersSection } from "./filters-section.tsx";
import { LabelsSection } from "./labels-section.tsx";
import { SignatureSection } from "./signature-section.tsx";

const SECTIONS = [
  { path: "filters", name: "Filters", Content: FiltersSection },
  { path: "labels", name: "Labels", Content: LabelsSection },
  { path: "signature", name: "Signature", Content: SignatureSection },
];

function Section({ name, Content }: (typeof SECTIONS)[number]) {
  useTitle(`Settings: ${name}`);
  return (
    <>
      <div className="page-heading">
        <h1>Settings</h1>
      </div>
      <nav className="tabs" aria-label="Settings">
        {SECTIONS.map((section) => (
          <NavLink key={section.path} to={`/settings/${section.path}`}>
            {section.name}
          </NavLink>
        ))}
      </nav>
      <div className="scroller settings">
        <Content />
      </div>
    </>
  );
}

export function SettingsPage() {
  const params = useParams();
  const section = SECTIONS.find(({ path }) => path === params.section);
  return section ? <Section key={section.path} {...section} /> : <NotFound />;
}

import { Route, Routes } from "react-router";
import { ClaimPage } from "./claim/claim-page.tsx";
import { ClaimsPage } from "./pages/claims-page.tsx";
import { NewClaimPage } from "./pages/new-claim-page.tsx";
import { PoliciesPage, PolicyPage } from "./pages/policy-pages.tsx";
import { PolicyholderPage, PolicyholdersPage } from "./pages/policyholder-pages.tsx";
import { QueuePage } from "./pages/queue-page.tsx";
import { AuthorityPage, RulesPage } from "./pages/reference-pages.tsx";
import { EscalationsPage, PaymentsPage } from "./pages/register-pages.tsx";
import { NotFound } from "./parts/states.tsx";
import { Shell } from "./shell.tsx";

export function App() {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<QueuePage />} />
        <Route path="claims" element={<ClaimsPage />} />
        <Route path="claims/:number" element={<ClaimPage />} />
        <Route path="new-claim" element={<NewClaimPage />} />
        <Route path="policies" element={<PoliciesPage />} />
        <Route path="policies/:number" element={<PolicyPage />} />
        <Route path="policyholders" element={<PolicyholdersPage />} />
        <Route path="policyholders/:id" element={<PolicyholderPage />} />
        <Route path="payments" element={<PaymentsPage />} />
        <Route path="escalations" element={<EscalationsPage />} />
        <Route path="authority" element={<AuthorityPage />} />
        <Route path="rules" element={<RulesPage />} />
        <Route path="*" element={<NotFound message="Suretide has no page at this address." />} />
      </Route>
    </Routes>
  );
}

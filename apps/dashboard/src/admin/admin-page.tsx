import { Page } from "../ui/page.tsx";
import { AuditLog } from "./audit-log.tsx";
import { Keys } from "./keys.tsx";
import { ConnectionPolicy } from "./policy.tsx";

const TABS = [
  { name: "keys", label: "Keys", content: <Keys /> },
  { name: "policy", label: "Connection policy", content: <ConnectionPolicy /> },
  { name: "audit", label: "Audit log", content: <AuditLog /> },
] as const;

export function AdminPage({ tab }: { tab?: string }) {
  const currentTab = TABS.find(({ name }) => name === tab) ?? TABS[0];
  return (
    <Page
      title="Admin"
      tabs={TABS.map(({ name, label }) => ({ label, path: `/admin/${name}`, current: name === currentTab.name }))}
    >
      {currentTab.content}
    </Page>
  );
}

import { Compass, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Redirect, Route, Switch } from "wouter";
import { AdminPage } from "./admin/admin-page.tsx";
import { AgentPage } from "./agents/agent-page.tsx";
import { AgentsPage } from "./agents/agents-page.tsx";
import { ApprovalsPage } from "./approvals/approvals-page.tsx";
import { NewRunPage } from "./new-run/new-run-page.tsx";
import { RunPage } from "./run/run-page.tsx";
import { RunsPage } from "./runs/runs-page.tsx";
import { useMe } from "./session/me.ts";
import { canOpenSection, SECTIONS, type Section } from "./shell/sections.ts";
import { Shell } from "./shell/shell.tsx";
import { Page } from "./ui/page.tsx";
import { EmptyState } from "./ui/states.tsx";
import { UsagePage } from "./usage/usage-page.tsx";

export function AppRoutes() {
  const me = useMe();
  const homePath = canOpenSection(me, SECTIONS.runs)
    ? "/runs"
    : canOpenSection(me, SECTIONS.usage)
      ? "/usage"
      : "/agents";
  const guardPage = (section: Section, page: ReactNode) =>
    canOpenSection(me, section) ? page : <ForbiddenPage section={section} />;
  return (
    <Shell>
      <Switch>
        <Route path="/">
          <Redirect to={homePath} replace />
        </Route>
        <Route path="/runs">{guardPage(SECTIONS.runs, <RunsPage />)}</Route>
        <Route path="/runs/:id">{({ id }) => guardPage(SECTIONS.runs, <RunPage key={id} id={id} />)}</Route>
        <Route path="/new">{guardPage(SECTIONS.newRun, <NewRunPage />)}</Route>
        <Route path="/approvals">{guardPage(SECTIONS.approvals, <ApprovalsPage />)}</Route>
        <Route path="/usage">{guardPage(SECTIONS.usage, <UsagePage />)}</Route>
        <Route path="/agents">
          <AgentsPage />
        </Route>
        <Route path="/agents/:id/:tab?">{({ id, tab }) => <AgentPage key={id} id={id} tab={tab} />}</Route>
        <Route path="/admin/:tab?">{({ tab }) => guardPage(SECTIONS.admin, <AdminPage tab={tab} />)}</Route>
        <Route>
          <Page title="Not found">
            <EmptyState icon={Compass} title="There is no such page">
              <Link href="/">Go to the start</Link>
            </EmptyState>
          </Page>
        </Route>
      </Switch>
    </Shell>
  );
}

function ForbiddenPage({ section }: { section: Section }) {
  return (
    <Page title={section.label}>
      <EmptyState icon={Lock} title="This key cannot open this page">
        It needs the scope {section.scopes?.join(" or ")}. An admin can add it.
      </EmptyState>
    </Page>
  );
}

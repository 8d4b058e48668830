import { LogOut, Monitor, Moon, Search, Sun } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { useWaitingRuns } from "../approvals/inbox.ts";
import { useMe } from "../session/me.ts";
import { signOut } from "../session/stored-key.ts";
import { isInputEvent, useKeyDown } from "../ui/keyboard.ts";
import { getSavedScrollPosition } from "../ui/scroll-restoration.ts";
import { Account } from "./account.tsx";
import { CommandMenu } from "./command-menu.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { getAccessibleSections, SECTIONS } from "./sections.ts";
import { applyTheme, getStoredTheme, THEMES } from "./theme.ts";

export function Shell({ children }: { children: ReactNode }) {
  const me = useMe();
  const sections = getAccessibleSections(me);
  const [path, navigate] = useLocation();
  const [isCommandMenuOpen, setCommandMenuOpen] = useState(false);
  const mainRef = useRef<HTMLElement>(null);
  const previousKey = useRef("");

  useKeyDown((event) => {
    const hasModifier = event.metaKey || event.ctrlKey;
    if (hasModifier ? event.key === "k" : !isInputEvent(event) && (event.key === "/" || event.key === "?")) {
      event.preventDefault();
      setCommandMenuOpen(true);
    }
    if (hasModifier || isInputEvent(event)) return;
    const section = previousKey.current === "g" && sections.find(({ shortcutKey }) => shortcutKey === event.key);
    previousKey.current = event.key;
    if (!section) return;
    event.preventDefault();
    navigate(section.path);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: scroll and focus are reset whenever `path` changes
  useEffect(() => {
    if (!getSavedScrollPosition()) scrollTo(0, 0);
    if (!mainRef.current?.contains(document.activeElement)) mainRef.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="shell">
      <aside className="sidebar" aria-label="Errand">
        <a className="skip-link" href="#content">
          Skip to content
        </a>
        <div className="brand">
          <img src="/icon.svg" alt="" width={20} height={20} />
          <strong>Errand</strong>
          <button
            type="button"
            className="icon-button"
            aria-label="Go to"
            title="Go to (/)"
            onClick={() => setCommandMenuOpen(true)}
          >
            <Search />
          </button>
        </div>
        <nav aria-label="Main">
          {sections.map((section) => (
            <Link
              key={section.path}
              href={section.path}
              aria-current={path.startsWith(section.path) ? "page" : undefined}
            >
              <section.icon />
              <span>{section.label}</span>
              {section === SECTIONS.approvals && <PendingApprovalCount />}
            </Link>
          ))}
        </nav>
        <div className="account">
          <Account />
          <ThemeButton />
          <button
            type="button"
            className="icon-button"
            aria-label="Sign out"
            title="Sign out"
            onClick={() => signOut()}
          >
            <LogOut />
          </button>
        </div>
      </aside>
      <main id="content" ref={mainRef} tabIndex={-1}>
        <ErrorBoundary key={path}>{children}</ErrorBoundary>
      </main>
      {isCommandMenuOpen && <CommandMenu onClose={() => setCommandMenuOpen(false)} />}
    </div>
  );
}

function PendingApprovalCount() {
  const { data, hasNextPage } = useWaitingRuns(10_000);
  const approvalCount = data?.pages.flatMap((page) => page.data.flatMap((run) => run.approvals)).length;
  return approvalCount ? (
    <span className="count-badge">{hasNextPage ? `${approvalCount}+` : approvalCount}</span>
  ) : null;
}

function ThemeButton() {
  const [theme, setTheme] = useState(getStoredTheme);
  const Icon = { system: Monitor, light: Sun, dark: Moon }[theme];
  function cycleTheme() {
    const next = THEMES[THEMES.indexOf(theme) + 1] ?? "system";
    applyTheme(next);
    setTheme(next);
  }
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={`Theme: ${theme}`}
      title={`Theme: ${theme}`}
      onClick={cycleTheme}
    >
      <Icon />
    </button>
  );
}

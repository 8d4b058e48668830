import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { navigateBackIfReferrer } from "./scroll-restoration.ts";

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Errand`;
  }, [title]);
}

interface PageProps {
  title: string;
  parent?: { label: string; path: string };
  actions?: ReactNode;
  tabs?: { label: string; path: string; current: boolean }[];
  width?: "narrow" | "wide" | "full";
  children: ReactNode;
}

export function Page({ title, parent, actions, tabs, width = "wide", children }: PageProps) {
  useDocumentTitle(title);
  return (
    <>
      <header className="page-header">
        <div className="breadcrumbs">
          {parent && (
            <Link href={parent.path} onClick={(event) => navigateBackIfReferrer(parent.path, event)}>
              {parent.label}
            </Link>
          )}
          {parent && <ChevronRight />}
          <h1 className="truncate">{title}</h1>
        </div>
        <div className="actions">{actions}</div>
      </header>
      {tabs && (
        <nav className="tabs" aria-label={`${title} sections`}>
          {tabs.map(({ label, path, current }) => (
            <Link key={path} href={path} aria-current={current ? "page" : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      )}
      <div className={`page-body ${width}`}>{children}</div>
    </>
  );
}

export function Section(props: { title: string; description?: ReactNode; actions?: ReactNode; children?: ReactNode }) {
  return (
    <section className="section" aria-label={props.title}>
      <div className="section-header">
        <div>
          <h2>{props.title}</h2>
          {props.description && <p className="muted">{props.description}</p>}
        </div>
        {props.actions && <div className="actions">{props.actions}</div>}
      </div>
      {props.children}
    </section>
  );
}

/** Renders `rows` as label and value pairs, omitting null and undefined values. */
export function DescriptionList({
  rows,
  className = "description-list",
}: {
  rows: Record<string, ReactNode>;
  className?: string;
}) {
  return (
    <dl className={className}>
      {Object.entries(rows).map(
        ([label, value]) =>
          value != null && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

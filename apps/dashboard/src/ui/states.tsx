import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { formatError } from "../api/call-api.ts";
import { formatLabel } from "../text/hidden-characters.ts";

const ALERT_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface AlertProps {
  variant: keyof typeof ALERT_ICONS;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Alert({ variant, title, action, children }: AlertProps) {
  const Icon = ALERT_ICONS[variant];
  return (
    <div className={`alert ${variant}`} role={variant === "error" ? "alert" : "status"}>
      <Icon />
      <div className="grow">
        {title && <strong>{title}</strong>}
        {children}
      </div>
      {action}
    </div>
  );
}

export function ErrorAlert({ error, onRetry }: { error: Error | null; onRetry?(): void }) {
  if (!error) return null;
  const retryButton = onRetry && (
    <button type="button" className="button small" onClick={() => onRetry()}>
      Try again
    </button>
  );
  return (
    <Alert variant="error" action={retryButton}>
      {formatLabel(formatError(error), 2000)}
    </Alert>
  );
}

export function LoadingSkeleton({ rows = 4 }: { rows?: number }) {
  return (
    <div className="loading" role="status" aria-label="Loading">
      {[...Array(rows).keys()].map((row) => (
        <span key={row} />
      ))}
    </div>
  );
}

export function EmptyState(props: { icon: LucideIcon; title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <div className="empty-state">
      <props.icon />
      <strong>{props.title}</strong>
      {props.children && <p className="muted">{props.children}</p>}
      {props.action}
    </div>
  );
}

interface QueryResultProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Renders a query's loading, error or data state. If a refetch fails, the cached data stays below the error. */
export function QueryResult<Data>({ query: { data, error, refetch }, children }: QueryResultProps<Data>) {
  return (
    <>
      <ErrorAlert error={error} onRetry={refetch} />
      {data === undefined ? !error && <LoadingSkeleton /> : children(data)}
    </>
  );
}

export function LoadMoreButton({
  query,
}: {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
}) {
  if (!query.hasNextPage) return null;
  return (
    <button
      type="button"
      className="button load-more"
      disabled={query.isFetchingNextPage}
      onClick={() => query.fetchNextPage()}
    >
      Load older
    </button>
  );
}

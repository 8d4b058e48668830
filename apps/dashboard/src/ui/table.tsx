import { type ReactNode, useState } from "react";
import { formatCount } from "../text/format.ts";

export interface Column<Row> {
  title: string;
  renderCell(row: Row): ReactNode;
  /** `desktop-only` columns are hidden on narrow viewports. An `end` column holds controls and hides its title. */
  className?: "number" | "number desktop-only" | "desktop-only" | "end";
}

const PAGE_SIZE = 200;

/** Returns the first `PAGE_SIZE` of `items`, and a button that adds `PAGE_SIZE` more on each click. */
export function useIncrementalList<Item>(items: Item[]) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const remainingCount = items.length - limit;
  const showMoreButton = remainingCount > 0 && (
    <button type="button" className="button load-more" onClick={() => setLimit(limit + PAGE_SIZE)}>
      Show more ({formatCount(remainingCount)} left)
    </button>
  );
  return { visibleItems: items.slice(0, limit), showMoreButton };
}

export function Table<Row>(props: { label: string; rows: Row[]; getRowKey(row: Row): string; columns: Column<Row>[] }) {
  const { visibleItems, showMoreButton } = useIncrementalList(props.rows);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable */}
      <div className="card table-container" tabIndex={0}>
        <table aria-label={props.label}>
          <thead>
            <tr>
              {props.columns.map(({ title, className }) => (
                <th key={title} className={className}>
                  <span className={className === "end" ? "visually-hidden" : undefined}>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {visibleItems.map((row) => (
              <tr key={props.getRowKey(row)}>
                {props.columns.map(({ title, className, renderCell }) => (
                  <td key={title} className={className}>
                    {renderCell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {showMoreButton}
    </>
  );
}

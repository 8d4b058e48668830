import type { FinishedCall } from "@errand/protocol";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { escapeHiddenCharacters } from "../text/hidden-characters.ts";
import { TextBlock } from "../text/text-block.tsx";
import { Section } from "../ui/page.tsx";
import { Status } from "../ui/status.tsx";
import { useIncrementalList } from "../ui/table.tsx";

/** Lists write calls, `unknown` status first. `calls` comes from the run, which is retained longer than its journal. */
export function Writes({ calls }: { calls: FinishedCall[] }) {
  const writes = [...calls.entries()]
    .filter(([, { kind }]) => kind === "write")
    .sort(([, a], [, b]) => Number(b.status === "unknown") - Number(a.status === "unknown"));
  const { visibleItems, showMoreButton } = useIncrementalList(writes);
  if (writes.length === 0) return null;
  return (
    <Section title="Writes">
      <ul className="card timeline">
        {visibleItems.map(([index, write]) => (
          <WriteRow key={`${index}:${write.status}`} write={write} />
        ))}
      </ul>
      {showMoreButton}
    </Section>
  );
}

function WriteRow({ write }: { write: FinishedCall }) {
  const [open, setOpen] = useState(write.status === "unknown");
  return (
    <li>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className="step no-track">
          <ChevronRight className="chevron" />
          <span className="mono truncate">{escapeHiddenCharacters(`${write.server}.${write.tool}`)}</span>
          <Status status={write.status} />
        </summary>
        {open && (
          <div className="step-details">
            <TextBlock strict label="Arguments" value={write.arguments} />
          </div>
        )}
      </details>
    </li>
  );
}

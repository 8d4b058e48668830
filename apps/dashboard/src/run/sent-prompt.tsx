import type { JournalEntry, Run } from "@errand/protocol";
import { useState } from "react";
import { formatPlural } from "../text/format.ts";
import { TextBlock } from "../text/text-block.tsx";

export function SentPrompt({ run, entries }: { run: Run; entries: JournalEntry[] }) {
  const [open, setOpen] = useState(false);
  const promptEvent = entries.findLast((entry) => entry.type === "prompt.set");
  return (
    <details className="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Prompt as sent</summary>
      {open && (
        <div className="stack">
          {promptEvent && <TextBlock prose label="System message" value={promptEvent.system} />}
          <TextBlock prose label="User message" value={run.request.prompt} />
          {promptEvent && <TextBlock label="Tools offered" value={promptEvent.tools.join("\n")} />}
          {!!promptEvent?.deferred_tools && (
            <p className="muted">
              The model could look up {formatPlural(promptEvent.deferred_tools, "more tool")} with find_tools.
            </p>
          )}
          <TextBlock label="Request" value={run.request} />
        </div>
      )}
    </details>
  );
}

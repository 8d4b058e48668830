import { Bot, List, type LucideIcon } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { useLocation } from "wouter";
import { getAgentPath } from "../agents/agent-path.ts";
import { useAgents } from "../api/names.ts";
import { useMe } from "../session/me.ts";
import { Dialog } from "../ui/dialog.tsx";
import { getAccessibleSections } from "./sections.ts";

interface Destination {
  label: string;
  path: string;
  icon: LucideIcon;
  shortcutKey?: string;
}

export function CommandMenu({ onClose }: { onClose(): void }) {
  const [, navigate] = useLocation();
  const [inputValue, setInputValue] = useState("");
  const [activeIndex, setActiveIndex] = useState(0);
  const agents = useAgents().data ?? [];
  const searchText = inputValue.trim();
  const destinations: Destination[] = [
    ...getAccessibleSections(useMe()),
    ...agents.map(({ id, name }) => ({ label: name, path: getAgentPath(id), icon: Bot })),
  ];
  const matches: Destination[] = /^run_[\w-]+$/.test(searchText)
    ? [{ label: searchText, path: `/runs/${searchText}`, icon: List }]
    : destinations.filter(({ label }) => label.toLowerCase().includes(searchText.toLowerCase())).slice(0, 10);

  function openDestination(destination?: Destination) {
    if (!destination) return;
    onClose();
    navigate(destination.path);
  }

  function handleKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") openDestination(matches[activeIndex]);
    else if (event.key === "ArrowDown") setActiveIndex(Math.min(activeIndex + 1, matches.length - 1));
    else if (event.key === "ArrowUp") setActiveIndex(Math.max(activeIndex - 1, 0));
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Go to" onClose={onClose}>
      <input
        role="combobox"
        aria-label="A page, an agent or a run id"
        aria-expanded={matches.length > 0}
        aria-controls="destinations"
        aria-activedescendant={matches[activeIndex] && `destination-${activeIndex}`}
        placeholder="A page, an agent or a run id"
        value={inputValue}
        onChange={(event) => {
          setInputValue(event.target.value);
          setActiveIndex(0);
        }}
        onKeyDown={handleKeyDown}
      />
      <div id="destinations" role="listbox" aria-label="Destinations" className="destinations" hidden={!matches.length}>
        {matches.map((destination, index) => (
          <button
            key={destination.path}
            id={`destination-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === activeIndex}
            onClick={() => openDestination(destination)}
          >
            <destination.icon />
            <span className="truncate grow">{destination.label}</span>
            {destination.shortcutKey && <kbd>g {destination.shortcutKey}</kbd>}
          </button>
        ))}
      </div>
      {matches.length === 0 && <p className="muted">Nothing matches.</p>}
    </Dialog>
  );
}

import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useMemo, useRef } from "react";
import { CopyButton } from "../ui/copy-button.tsx";
import { formatCount } from "./format.ts";
import { CONTROL_CHARACTER_PATTERN, HIDDEN_CHARACTER_PATTERN, toUnicodeEscapes } from "./hidden-characters.ts";
import { indentJson, JSON_TOKEN_PATTERN, splitBlocks } from "./layout.ts";

/** Text with more characters than this is virtualized: only the visible blocks are rendered. */
const VIRTUALIZATION_THRESHOLD = 20_000;
const MAX_BLOCK_LENGTH = 2000;

export function EscapedText({ text, pattern = HIDDEN_CHARACTER_PATTERN }: { text: string; pattern?: RegExp }) {
  return text.split(pattern).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: text segments are identified only by their index
      <mark key={index} title="Characters that would be invisible or move other text">
        {toUnicodeEscapes(part)}
      </mark>
    ),
  );
}

/** Wraps each JSON token in `<bdi>`, so that right-to-left text cannot visually swap a key and its value. */
function highlightJson(json: string, pattern: RegExp): ReactNode[] {
  const parts: ReactNode[] = [];
  let offset = 0;
  for (const { 0: token, index } of json.matchAll(JSON_TOKEN_PATTERN)) {
    if (/^[{}[\],:]/.test(token)) continue;
    const end = index + token.length;
    const kind = json[end] === ":" ? "key" : token.startsWith('"') ? "string" : "literal";
    parts.push(
      json.slice(offset, index),
      <bdi key={index} dir="ltr" className={`json-${kind}`}>
        <EscapedText text={token} pattern={pattern} />
      </bdi>,
    );
    offset = end;
  }
  return [...parts, json.slice(offset)];
}

interface TextBlockProps {
  label: string;
  /** A string is displayed as text; any other value is serialized as JSON. */
  value: unknown;
  /** For content under review: escapes all hidden characters, and sets no maximum height unless virtualized. */
  strict?: boolean;
  prose?: boolean;
}

/** Renders all multi-line text from users, models and tools, always as plain text. */
export function TextBlock({ label, value, strict, prose }: TextBlockProps) {
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value)), [value]);
  const json = useMemo(() => indentJson(text), [text]);
  const displayText = json ?? text;
  const pattern = strict ? HIDDEN_CHARACTER_PATTERN : CONTROL_CHARACTER_PATTERN;
  const isLong = displayText.length > VIRTUALIZATION_THRESHOLD;
  const className = `text-body ${prose && !json ? "prose" : ""} ${strict ? (isLong ? "bidi-override" : "full-height") : ""}`;
  return (
    <figure className="text-block" aria-label={label}>
      <figcaption>
        <span className="grow">{label}</span>
        {isLong && <span>{formatCount(text.length)} characters; scroll to read all</span>}
        <CopyButton text={text} label={`Copy ${label.replace(/^.(?=[a-z])/, (first) => first.toLowerCase())}`} />
      </figcaption>
      {isLong ? (
        <VirtualText text={displayText} pattern={pattern} className={className} />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
        <div className={className} tabIndex={0}>
          {json ? highlightJson(json, pattern) : <EscapedText text={text} pattern={pattern} />}
          {text === "" && <span className="muted">Empty</span>}
        </div>
      )}
    </figure>
  );
}

function VirtualText({ text, pattern, className }: { text: string; pattern: RegExp; className: string }) {
  const scrollRef = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => splitBlocks(text, MAX_BLOCK_LENGTH), [text]);
  const virtualizer = useVirtualizer({
    count: blocks.length,
    getScrollElement: () => scrollRef.current,
    estimateSize: () => 600,
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
    <div className={className} ref={scrollRef} tabIndex={0}>
      <div className="virtual-list" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div key={index} data-index={index} ref={virtualizer.measureElement} style={{ top: start }}>
            <EscapedText text={blocks[index] ?? ""} pattern={pattern} />
          </div>
        ))}
      </div>
    </div>
  );
}

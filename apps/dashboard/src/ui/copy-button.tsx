import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";

export function CopyButton({ text, label, showLabel }: { text: string; label: string; showLabel?: boolean }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <button
      type="button"
      className={showLabel ? "button" : "icon-button"}
      aria-label={label}
      title={label}
      // copy-to-clipboard also works over plain HTTP, where `navigator.clipboard` is unavailable.
      onClick={async () => setCopied(await copy(text))}
    >
      {copied ? <Check /> : <Copy />}
      {showLabel && label}
      <span className="visually-hidden" role="status">
        {copied && "Copied"}
      </span>
    </button>
  );
}

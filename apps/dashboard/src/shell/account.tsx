import { KeyRound } from "lucide-react";
import { useMe } from "../session/me.ts";
import { formatCount, formatUsd } from "../text/format.ts";
import { TextBlock } from "../text/text-block.tsx";
import { Dialog, DialogButton } from "../ui/dialog.tsx";
import { DescriptionList } from "../ui/page.tsx";

export function Account() {
  const me = useMe();
  return (
    <DialogButton
      label={
        <>
          <KeyRound />
          <span className="truncate">{me.name}</span>
        </>
      }
      className="ghost"
    >
      {(close) => (
        <Dialog title={`Signed in as ${me.name}`} onClose={close}>
          <DescriptionList
            rows={{
              Scopes: me.scopes.join(", "),
              "Daily budget": me.daily_budget_usd === null ? null : formatUsd(me.daily_budget_usd),
              "Runs at once": me.max_concurrent && formatCount(me.max_concurrent),
              "Requests a minute": me.requests_per_minute && formatCount(me.requests_per_minute),
            }}
          />
          <TextBlock label="Key id" value={me.id} />
          <p className="muted">The id is no secret. Someone who adds you to an agent needs it.</p>
        </Dialog>
      )}
    </DialogButton>
  );
}

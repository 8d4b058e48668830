import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { useApiMutation } from "../api/hooks.ts";
import { createSubmitHandler } from "./form.tsx";
import { ErrorAlert } from "./states.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog that is open while mounted. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing the dialog before it unmounts restores focus to the element that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} className={wide ? "wide" : undefined} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      <div className="stack">{children}</div>
      <button type="button" className="icon-button close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}

interface FormDialogProps<Result> extends DialogProps {
  submitLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  action(form: FormData): Promise<Result>;
  onSuccess?(result: Result): void;
}

/** Closes when `action` succeeds. On failure, shows the error and keeps the form's values. */
export function FormDialog<Result>({
  submitLabel,
  cancelLabel = "Cancel",
  danger,
  action,
  onSuccess,
  children,
  ...dialog
}: FormDialogProps<Result>) {
  const mutation = useApiMutation(action, (result) => {
    dialog.onClose();
    onSuccess?.(result);
  });
  return (
    <Dialog {...dialog}>
      <form className="stack" onSubmit={createSubmitHandler(mutation.mutate)}>
        {children}
        <ErrorAlert error={mutation.error} />
        <div className="actions end">
          <button type="button" className="button" onClick={dialog.onClose}>
            {cancelLabel}
          </button>
          <button type="submit" className={`button ${danger ? "danger" : "primary"}`} disabled={mutation.isPending}>
            {submitLabel}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function DialogButton(props: { label: ReactNode; className?: string; children(close: () => void): ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={`button ${props.className ?? ""}`} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && props.children(() => setOpen(false))}
    </>
  );
}

type ConfirmButtonProps<Result> = Omit<FormDialogProps<Result>, "onClose"> & { label: ReactNode; className?: string };

/** A button that opens a confirmation dialog before running `action`. */
export function ConfirmButton<Result>({ label, className, ...dialog }: ConfirmButtonProps<Result>) {
  return (
    <DialogButton label={label} className={className}>
      {(close) => <FormDialog {...dialog} onClose={close} />}
    </DialogButton>
  );
}

import {
  type ComponentProps,
  cloneElement,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
  useId,
} from "react";

export const createSubmitHandler = (handler: (form: FormData) => void) => (event: SyntheticEvent<HTMLFormElement>) => {
  event.preventDefault();
  event.stopPropagation();
  handler(new FormData(event.currentTarget));
};

/** Returns the trimmed value of field `name`, or undefined if it is blank or absent. */
export const getFormText = (form: FormData, name: string): string | undefined =>
  String(form.get(name) ?? "").trim() || undefined;

export function getFormNumber(form: FormData, name: string): number | undefined {
  const text = getFormText(form, name);
  return text === undefined ? undefined : Number(text);
}

export const getFormLines = (form: FormData, name: string): string[] =>
  (getFormText(form, name) ?? "").split("\n").flatMap((line) => line.trim() || []);

export const getCheckedValues = (form: FormData, name: string): string[] => form.getAll(name).map(String);

interface FieldProps {
  label: string;
  hint?: ReactNode;
  children: ReactElement<{ id?: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<"input">) {
  const id = useId();
  return (
    <div className="checkbox-field">
      <input id={id} type="checkbox" aria-describedby={hint && `${id}-hint`} {...input} />
      <label htmlFor={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Switch(props: {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}) {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-label={props.label}
      aria-checked={props.checked}
      disabled={props.disabled}
      onClick={() => props.onChange(!props.checked)}
    />
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  disabled?: boolean;
  onChange(value: Value): void;
}

export function Select<Value extends string>({ label, value, options, disabled, onChange }: ChoiceProps<Value>) {
  return (
    <select
      className="compact"
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={(event) => onChange(event.target.value as Value)}
    >
      {/* A `value` from the URL may be missing from `options`. */}
      {!options.some(([optionValue]) => optionValue === value) && <option>{value}</option>}
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function SegmentedControl<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="segmented-control" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

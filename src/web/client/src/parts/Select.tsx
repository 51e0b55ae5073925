import type { JSX } from "preact";

interface Props<Id> {
  label: string;
  /** An empty id stands for no choice. */
  options: [Id | "", string][];
  value: Id | null;
  onChoose: (id: Id | null) => void;
  /** The label is not shown. */
  isBare?: boolean;
}

export function Select<Id extends string>({ label, options, value, onChoose, isBare }: Props<Id>): JSX.Element {
  return (
    <label class={isBare ? "" : "field"}>
      {!isBare && <span>{label}</span>}
      <select
        aria-label={label}
        value={value ?? ""}
        onChange={(event) => onChoose((event.currentTarget.value as Id) || null)}
      >
        {options.map(([id, title]) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

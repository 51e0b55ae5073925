import type { ComponentChildren, JSX } from "preact";

interface Props<Id> {
  label: string;
  tabs: [Id, ComponentChildren][];
  chosen: Id;
  onChoose: (id: Id) => void;
  /** Drawn as small buttons. */
  isSmall?: boolean;
}

export function Tabs<Id extends string | number>({ label, tabs, chosen, onChoose, isSmall }: Props<Id>): JSX.Element {
  const move = (event: KeyboardEvent, at: number): void => {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const siblings = (event.currentTarget as HTMLElement).parentElement?.children;
    const tab = siblings?.[(wanted + tabs.length) % tabs.length] as HTMLElement | undefined;
    tab?.focus();
    tab?.click();
  };
  return (
    <div class={isSmall ? "tabs small" : "tabs"} role="tablist" aria-label={label}>
      {tabs.map(([id, title], at) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
          onKeyDown={(event) => move(event, at)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

/** A button that gives way to what it asked for would take the focus with it. */
function keepFocus({ currentTarget, target }: MouseEvent): void {
  setTimeout(() => {
    const isLost = !(target as Element).isConnected && document.activeElement === document.body;
    if (isLost) (currentTarget as HTMLElement).focus({ preventScroll: true });
  });
}

export function Panel({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="scroll" role="tabpanel" tabIndex={0} onClickCapture={keepFocus}>
      {children}
    </div>
  );
}

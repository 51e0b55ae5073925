import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { address } from "../router";
import { type Theme, theme } from "../settings";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { keysOf, MOD } from "./keys";

const PAGES = { "/": "Problems", "/plan": "Plan", "/mock": "Mock", "/history": "History" };
const NEXT_THEME: Record<Theme, Theme> = { system: "dark", dark: "light", light: "system" };
const KEY_HELP = [
  [keysOf("run"), "Run the examples and your inputs"],
  [keysOf("submit"), "Submit"],
  [keysOf("cancel"), "Cancel a run"],
  [`${MOD}+F`, "Find and replace"],
  [`${MOD}+/`, "Comment out"],
  [`${MOD}+D`, "Select the next occurrence too"],
  ["Alt+↑, Alt+↓", "Move a line"],
  ["Tab", "Take the suggested word, or indent"],
  ["Esc, then Tab", "Leave the editor"],
  ["/", "Search the problems, on the home page"],
];

/** Without `children`, it has the links to the other pages. */
export function Header({ children }: { children?: ComponentChildren }): JSX.Element {
  const showsKeys = useSignal(false);
  return (
    <header class={children ? "top" : "top narrow"}>
      <a class="brand" href="/" title="All problems">
        kata
      </a>
      {children ?? (
        <nav aria-label="Pages">
          {Object.entries(PAGES).map(([path, title]) => (
            <a key={path} href={path} aria-current={address.value.pathname === path ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      )}
      <button type="button" class="quiet" onClick={() => (showsKeys.value = true)}>
        <Icon name="keys" label="Keys" />
      </button>
      <button type="button" class="quiet" onClick={() => (theme.value = NEXT_THEME[theme.value])}>
        <Icon name="half" label={`Theme: ${theme.value}`} />
      </button>
      {showsKeys.value && (
        <Dialog title="Keys" onClose={() => (showsKeys.value = false)}>
          <dl class="pairs">
            {KEY_HELP.map(([keys, effect]) => (
              <div key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{effect}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </header>
  );
}

/** Any page but a workspace. */
export function Page({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="page">
      <Header />
      <main>{children}</main>
    </div>
  );
}

import { type JSX, render } from "preact";
import { keepFilesInStep, recoverDrafts } from "./files/open";
import { Troubles } from "./files/Troubles";
import { History } from "./home/History";
import { Home } from "./home/Home";
import { Paste } from "./home/Paste";
import { PlanPage } from "./home/PlanPage";
import { MockPage } from "./mock/MockPage";
import { MockSetup } from "./mock/MockSetup";
import { Page } from "./parts/Header";
import { Toasts } from "./parts/Toasts";
import { ProblemPage } from "./problem/ProblemPage";
import { address } from "./router";

const PAGES = new Map([
  ["", Home],
  ["plan", PlanPage],
  ["history", History],
  ["paste", Paste],
  ["mock", MockSetup],
]);

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function Shown(): JSX.Element {
  const [first = "", id] = address.value.pathname.split("/").slice(1).map(decoded);
  if (first === "problems" && id) return <ProblemPage key={id} id={id} />;
  if (first === "mock" && id) return <MockPage key={id} id={id} />;
  const Chosen = PAGES.get(first);
  return Chosen ? (
    <Chosen />
  ) : (
    <Page>
      <p class="empty">
        There is no such page. <a href="/">See all problems</a>
      </p>
    </Page>
  );
}

// First, so that a file opens with what was last typed into it.
await recoverDrafts();
keepFilesInStep();
render(
  <>
    <Troubles />
    <Shown />
    <Toasts />
  </>,
  document.getElementById("app") ?? document.body,
);

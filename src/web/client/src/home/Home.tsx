import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Page } from "../parts/Header";
import { Notes, Outlook } from "../parts/Notice";
import { ANY } from "../problem/NextButton";
import { useTitle } from "../router";
import { call } from "../server/call";
import { useLoad } from "../server/task";
import { Catalogue } from "./Catalogue";
import { Languages } from "./Languages";
import { storedPlan } from "./PlanPage";
import { Today } from "./Today";

export function Home(): JSX.Element {
  useTitle("");
  const changes = useSignal(0);
  const task = useLoad(
    async (listening) => {
      const [overview, listing, plan, advised] = await Promise.all([
        call("overview", {}, listening),
        call("list", ANY, listening),
        storedPlan(listening),
        // With everything marked, there is nothing to advise.
        call("next", { filter: ANY, random: false, besides: [] }, listening).catch(() => null),
      ]);
      return { overview, listing, plan, next: advised?.next ?? null };
    },
    [changes.value],
  );
  const given = task.result.value;
  if (!given)
    return (
      <Page>
        <Outlook task={task} />
      </Page>
    );
  return (
    <Page>
      <Notes notes={given.listing.notes} />
      <Today {...given} />
      <Languages usual={given.overview.language} folder={given.overview.folder} />
      <Catalogue all={given.listing} overview={given.overview} onChange={() => changes.value++} />
    </Page>
  );
}

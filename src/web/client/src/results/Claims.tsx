import type { JSX } from "preact";
import type { TestedClaim } from "../types";
import { capitalised, sentence } from "../words";

const TONES = new Map([
  ["consistent", "good"],
  ["refuted", "bad"],
]);

export function Claims({ claims }: { claims: TestedClaim[] }): JSX.Element {
  return (
    <>
      {claims.map(({ about, claim, verdict, evidence }) => (
        <p key={about} class="diagnosis">
          <strong>{capitalised(about)}</strong> <code>{claim}</code>{" "}
          <span class={TONES.get(verdict) ?? "unsure"}>{capitalised(verdict)}.</span>{" "}
          <span class="soft">{sentence(evidence)}</span>
        </p>
      ))}
    </>
  );
}

import type { JSX } from "preact";
import { Words } from "../parts/Notice";
import type { LookBack as Data } from "../types";
import { moment, spelt } from "../words";

/** The note, and what went wrong in earlier sittings. */
export function LookBack({ lookBack }: { lookBack?: Data | null }): JSX.Element | null {
  if (!lookBack) return null;
  return (
    <>
      {lookBack.note && (
        <div class="part wide">
          <h4>Your note</h4>
          <div class="note">{lookBack.note}</div>
        </div>
      )}
      {lookBack.mistakes.length > 0 && (
        <div class="part wide">
          <h4>What went wrong before</h4>
          <div>
            {lookBack.mistakes.map(({ at, verdict, input, message, diagnosis, line, code }) => (
              <div key={input} class="mistake">
                <p>
                  <span class="soft">{moment(at)}</span> {spelt(verdict)}
                  {input ? (
                    <>
                      {" "}
                      on <code>{input}</code>:
                    </>
                  ) : (
                    ", but"
                  )}{" "}
                  <Words text={message} />
                </p>
                {diagnosis && (
                  <p>
                    <Words text={diagnosis} />
                  </p>
                )}
                {code && (
                  <pre>
                    {line} │ {code}
                  </pre>
                )}
              </div>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

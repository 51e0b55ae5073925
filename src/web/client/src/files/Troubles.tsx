// Says what keeps a file from being saved, above whichever page is shown.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Difference } from "../editor/Listing";
import { Dialog } from "../parts/Dialog";
import { Words } from "../parts/Notice";
import { tell } from "../parts/Toasts";
import { connection, messageOf } from "../server/call";
import { sentence } from "../words";
import type { OpenFile } from "./file";
import { openFiles } from "./open";

export function Troubles(): JSX.Element {
  const unsaved = openFiles.value.filter((file) => file.state.value.kind !== "saved" && file.isChanged);
  if (connection.value === "up") {
    return (
      <div class="troubles">
        {openFiles.value.map((file) => (
          <Trouble key={file.name} file={file} />
        ))}
      </div>
    );
  }
  return (
    <div class="troubles">
      <div class="trouble" role="alert">
        <p>
          <strong>{connection.value === "gone" ? "kata is not running." : "kata has started again."}</strong>{" "}
          {connection.value === "gone" ? (
            <>
              Start <code>kata web</code> again, and open
            </>
          ) : (
            "Open"
          )}{" "}
          the address that it prints. What you type is kept in this browser until then.
        </p>
        {unsaved.map((file) => (
          <Download key={file.name} file={file} />
        ))}
      </div>
    </div>
  );
}

function Trouble({ file }: { file: OpenFile }): JSX.Element | null {
  const state = file.state.value;
  if (state.kind === "conflict") return <Conflict file={file} other={state.other.text} />;
  if (state.kind !== "failed") return null;
  return (
    <div class="trouble" role="alert">
      <p>
        <strong>
          {file.name} {file.isChanged ? "is not saved." : "cannot be read."}
        </strong>{" "}
        <Words text={sentence(state.message)} /> Your text is kept here, and kata keeps trying.
      </p>
      <Download file={file} />
    </div>
  );
}

function Conflict({ file, other }: { file: OpenFile; other: string }): JSX.Element {
  const isComparing = useSignal(false);
  const keep = async (kept: "mine" | "other"): Promise<void> => {
    isComparing.value = false;
    try {
      const copy = await file.resolve(kept);
      if (copy) tell(`${kept === "mine" ? "The other version" : "Your version"} is kept as ${copy}.`);
    } catch (error) {
      tell(sentence(messageOf(error)));
    }
  };
  const choices = (
    <>
      <button type="button" onClick={() => keep("mine")}>
        Keep mine
      </button>
      <button type="button" onClick={() => keep("other")}>
        Take the other
      </button>
    </>
  );
  return (
    <div class="trouble" role="alert">
      <p>
        <strong>{file.name} was changed elsewhere too.</strong> Which version goes on? The other is kept as a copy.
      </p>
      <button type="button" onClick={() => (isComparing.value = true)}>
        Compare
      </button>
      {choices}
      {isComparing.value && (
        <Dialog
          title={`From the other version of ${file.name} to yours`}
          onClose={() => (isComparing.value = false)}
          isWide
        >
          <Difference before={other} after={file.text.value} />
          <div class="actions">{choices}</div>
        </Dialog>
      )}
    </div>
  );
}

function Download({ file }: { file: OpenFile }): JSX.Element {
  const download = (): void => {
    const href = URL.createObjectURL(new Blob([file.text.peek()]));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
  };
  return (
    <button type="button" onClick={download}>
      Download {file.name}
    </button>
  );
}

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { useFile } from "../files/open";
import { Header, Page } from "../parts/Header";
import { Icon } from "../parts/Icon";
import { keysOf, useKeys } from "../parts/keys";
import { Outlook } from "../parts/Notice";
import { orTell, tell } from "../parts/Toasts";
import { Workspace } from "../parts/Workspace";
import { field, setFields, useTitle } from "../router";
import { call, type Given } from "../server/call";
import { useLoad } from "../server/task";
import { pickedLanguage } from "../settings";
import { isLanguage, sentence } from "../words";
import { Console } from "./Console";
import { FileBar } from "./FileBar";
import { NextButton } from "./NextButton";
import { Reading } from "./Reading";
import { Sitting } from "./sitting";

/** The address may name a `file`; or else a `lang`, and ask for a `review`. */
export function ProblemPage({ id }: { id: string }): JSX.Element {
  const [file, lang, review] = [field("file"), field("lang"), field("review") !== null];
  const last = useMemo(() => ({ opened: null as Given<"open"> | null }), []);
  const task = useLoad(
    async (listening) => {
      if (last.opened?.file === file) return last.opened;
      const language = isLanguage(lang) ? lang : pickedLanguage.peek();
      const opened = await call("open", { problem: id, file, language, review }, listening);
      last.opened = opened;
      pickedLanguage.value = null;
      for (const note of opened.notes) tell(sentence(note));
      return opened;
    },
    [file, lang, review],
  );
  const opened = task.result.value;
  // So that a reload comes back to this file.
  useEffect(() => {
    if (opened) setFields({ file: opened.file, lang: null, review: null });
  }, [opened]);
  if (opened) return <Solving key={opened.file} opened={opened} />;
  if (!task.error.value) return <div class="workspace" aria-busy="true" />;
  return (
    <Page>
      <h1>This problem cannot be opened</h1>
      <Outlook task={task} />
      <p class="actions">
        <a class="button" href="/">
          See all problems
        </a>
        <a class="button" href="/paste">
          Paste a problem
        </a>
      </p>
    </Page>
  );
}

function Solving({ opened }: { opened: Given<"open"> }): JSX.Element {
  const file = useFile(opened.file, opened.content);
  const sitting = useMemo(() => new Sitting(opened, file), [file]);
  useTitle(opened.problem.title);
  useEffect(() => {
    sitting.prepare();
    return () => sitting.close();
  }, [sitting]);
  useKeys({
    run: () => sitting.startRun(),
    submit: () => sitting.startSubmit(),
    cancel: () => sitting.cancel(),
    save: () => file.sync(),
  });
  const header = (
    <Header>
      <div class="title">
        <h1>{opened.problem.title}</h1>
        <Star sitting={sitting} />
      </div>
      <button type="button" title={keysOf("run")} onClick={() => sitting.startRun()}>
        <Icon name="play" />
        Run
      </button>
      <button type="button" class="primary" title={keysOf("submit")} onClick={() => sitting.startSubmit()}>
        <Icon name="send" />
        Submit
      </button>
      <div class="end">
        <NextButton current={sitting.id} isQuiet />
      </div>
    </Header>
  );
  const editor = (
    <>
      <FileBar sitting={sitting} />
      <Editor file={file} language={sitting.language} marks={sitting.marks} placeholder={opened.placeholder} />
    </>
  );
  return (
    <Workspace
      header={header}
      reading={<Reading sitting={sitting} />}
      editor={editor}
      results={<Console sitting={sitting} />}
      hasResults={sitting.consoleTab.value !== "cases"}
    />
  );
}

function Star({ sitting: { id, opened } }: { sitting: Sitting }): JSX.Element {
  const isStarred = useSignal(opened.mark === "starred");
  const toggle = async (): Promise<void> => {
    const marked = await orTell(call("mark", { problems: [id], mark: isStarred.value ? null : "starred" }));
    if (marked) isStarred.value = marked.mark === "starred";
  };
  return (
    <button type="button" class="quiet star" aria-pressed={isStarred.value} onClick={toggle}>
      <Icon name="star" label="Star" />
    </button>
  );
}

// A trace, a walkthrough or a comparison: a page of its own, which can reach nothing of this one.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  address: string;
  /** Hears which line of the code the page has come to. */
  onLine?: (line: number) => void;
}

export function Frame({ title, address, onLine }: Props): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent): void => {
      if (source === frame.current?.contentWindow && Number.isInteger(data?.line)) onLine?.(data.line);
    };
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, [onLine]);
  // So that its keys work, unless the learner has gone on to something else.
  const takeFocus = (): void => {
    if (document.activeElement?.matches("body, [role=tabpanel], button:not([role=tab])")) frame.current?.focus();
  };
  // With a key, a new address is a new frame, and Back does not step through the old ones.
  return (
    <iframe
      key={address}
      ref={frame}
      class="frame"
      title={title}
      src={address}
      sandbox="allow-scripts"
      onLoad={takeFocus}
    />
  );
}

// Markdown as elements. Nothing in it is ever taken for HTML, and nothing is fetched for it.

import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

/** Draws a block of code in its own way, or gives null. */
type BlockDrawer = (text: string) => ComponentChildren;

function draw(tokens: Token[] | undefined, drawBlock?: BlockDrawer): ComponentChildren[] {
  return (tokens ?? []).map((token) => element(token as MarkedToken, drawBlock));
}

function table({ header, rows }: Tokens.Table): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {header.map((cell, at) => (
            <th key={at}>{draw(cell.tokens)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, at) => (
              <td key={at}>{draw(cell.tokens)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function element(token: MarkedToken, drawBlock?: BlockDrawer): ComponentChildren {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "heading":
      return <h3>{draw(token.tokens)}</h3>;
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "code":
      return drawBlock?.(token.text) ?? <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{draw(token.tokens)}</strong>;
    case "em":
      return <em>{draw(token.tokens)}</em>;
    case "blockquote":
      return <blockquote>{draw(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item, at) => <li key={at}>{draw(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return table(token);
    case "hr":
      return <hr />;
    case "br":
      return <br />;
    case "text":
      return token.tokens ? draw(token.tokens) : token.text;
    case "link":
    case "image":
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

export function Markdown({ text, drawBlock }: { text: string; drawBlock?: BlockDrawer }): JSX.Element {
  const tokens = useMemo(() => lexer(text), [text]);
  return <div class="prose">{draw(tokens, drawBlock)}</div>;
}

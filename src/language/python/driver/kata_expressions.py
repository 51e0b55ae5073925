"""A walkthrough's expressions, and the functions that they find ready."""

from __future__ import annotations

import ast
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

from kata_values import ENCODE

# These are given their argument unevaluated.
FORMS = ("old", "has", "calls", "turn")


class Expression(NamedTuple):
    code: CodeType
    # Each form that it uses, with its argument.
    forms: list[tuple[str, CodeType]]


class Quoting(ast.NodeTransformer):
    """Turns each form into a lookup by its number."""

    def __init__(self) -> None:
        self.forms: list[tuple[str, CodeType]] = []

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if not isinstance(node.func, ast.Name) or node.func.id not in FORMS or len(node.args) != 1:
            return self.generic_visit(node)
        self.forms.append((node.func.id, compile(ast.Expression(node.args[0]), "", "eval")))
        return ast.parse(f"kata_form({len(self.forms) - 1})", mode="eval").body


@lru_cache(maxsize=None)
def expression(text: str) -> Expression:
    quoting = Quoting()
    tree = quoting.visit(ast.parse(f"({text})", mode="eval"))
    return Expression(compile(tree, "", "eval"), quoting.forms)


def many(number: int, one: str, several: str | None = None) -> str:
    return f"{number} {one if number == 1 else several or one + 's'}"


def listed(items: Any) -> str:
    words = [it if isinstance(it, str) else ENCODE(it) for it in items]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])) or "nothing"


def follow(node: Any, link: str) -> list[Any]:
    """Up to the end, or to the first node that comes again."""
    met: list[Any] = []
    while node is not None and not any(node is it for it in met):
        met.append(node)
        node = getattr(node, link)
    return met

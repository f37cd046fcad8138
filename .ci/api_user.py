"""Writes a program that uses the whole public API of some crates.

`api_user.py FILE...` reads rustdoc's JSON of each crate, and pages of Markdown.

It imports every name, calls every function with its own types, reads every field, makes and
matches every variant, and relies on every trait implementation. So the compiler judges whether
later crates still offer all that, and a type may move or become an alias. Each line ends with the
name that it uses. The examples in the crates' documentation follow, one on a line.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Node = dict[str, Any]
# The unstable traits that rustdoc lists.
UNNAMEABLE = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def tagged(node: Node | str) -> tuple[str, Any]:
    """The variant and the payload of one of rustdoc's enums."""
    return (node, None) if isinstance(node, str) else next(iter(node.items()))


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


def public_items(crate: Node, module: Node, prefix: str) -> Iterator[tuple[str, int]]:
    """Each public path under a module, with the id of its item."""
    for number in module["inner"]["module"]["items"]:
        item = crate["index"][str(number)]
        name = item["name"]
        if use := item["inner"].get("use"):
            name, number = use["name"], use["id"]
            item = crate["index"].get(str(number), item)
            if use["is_glob"]:
                yield from public_items(crate, item, prefix)
                continue
        yield f"{prefix}::{name}", number
        if "module" in item["inner"]:
            yield from public_items(crate, item, f"{prefix}::{name}")


@dataclass(frozen=True)
class Syntax:
    """Turns rustdoc's types back into Rust that is valid in another crate."""

    crate: Node
    # From the path where an item is defined to a public one.
    public: dict[str, str]
    self_type: str = "Self"
    elided: str = "'_"

    def path(self, node: Node, more: Iterable[str] = ()) -> str:
        defined = self.crate["paths"][str(node["id"])]["path"]
        if defined[0] in ("core", "alloc", "std"):
            outside = f"std::{defined[1]}::{defined[-1]}"
        else:
            outside = f"{defined[0].removesuffix('_core')}::{defined[-1]}"
        name = self.public.get("::".join(defined), outside)
        kind, args = tagged(node["args"] or "none")
        if kind == "parenthesized":
            return name + self.signature(args["inputs"], args["output"])
        parts = [self.argument(arg) for arg in args["args"]] if args else []
        for constraint in args["constraints"] if args else []:
            value = self.argument(constraint["binding"]["equality"])
            parts.append(f"{constraint['name']} = {value}")
        return name + angled([*parts, *more])

    def signature(self, inputs: list[Node], output: Node | None) -> str:
        return f"({', '.join(map(self.type, inputs))}) -> {self.type(output)}"

    def lifetime(self, name: str | None) -> str:
        return self.elided if name in (None, "'_") else str(name)

    def argument(self, node: Node) -> str:
        kind, value = tagged(node)
        if kind == "lifetime":
            return self.lifetime(value)
        return self.type(value) if kind == "type" else str(value["expr"])

    def bounds(self, nodes: list[Node]) -> str:
        parts = []
        for kind, value in map(tagged, nodes):
            if kind == "trait_bound":
                maybe = "?" if value["modifier"] == "maybe" else ""
                parts.append(maybe + self.path(value["trait"]))
            elif kind == "outlives":
                parts.append(self.lifetime(value))
            else:
                names = (tagged(captured)[1] for captured in value)
                parts.append(f"use<{', '.join(map(self.lifetime, names))}>")
        return " + ".join(parts)

    def type(self, node: Node | None) -> str:
        kind, value = tagged(node or {"tuple": []})
        match kind:
            case "resolved_path":
                return self.path(value)
            case "generic" | "primitive":
                return self.self_type if value == "Self" else str(value)
            case "tuple":
                return f"({''.join(f'{self.type(part)}, ' for part in value)})"
            case "slice":
                return f"[{self.type(value)}]"
            case "array":
                return f"[{self.type(value['type'])}; {value['len']}]"
            case "borrowed_ref":
                mutable = "mut " if value["is_mutable"] else ""
                lifetime = self.lifetime(value["lifetime"])
                return f"&{lifetime} {mutable}({self.type(value['type'])})"
            case "impl_trait":
                return f"impl {self.bounds(value)}"
            case "qualified_path":
                return f"{self.type(value['self_type'])}::{value['name']}"
        raise ValueError(f"this kind of type is not handled yet: {node}")

    def generics(self, *nodes: Node) -> tuple[str, str]:
        """The parameters of a function inside all these scopes, and its where clause."""
        lifetimes, others, clauses = ["'this", "'inner"], [], []
        for node in nodes:
            for parameter in node["params"]:
                name, (kind, value) = parameter["name"], tagged(parameter["kind"])
                if kind == "lifetime":
                    lifetimes.append(name)
                elif kind == "const":
                    others.append(f"const {name}: {self.type(value['type'])}")
                elif not value["is_synthetic"]:
                    others.append(f"{name}: {self.bounds(value['bounds'])}")
            for predicate in node["where_predicates"]:
                bound = predicate["bound_predicate"]
                clauses.append(
                    f"{self.type(bound['type'])}: {self.bounds(bound['bounds'])}"
                )
        return angled(lifetimes + others), f"where {', '.join(clauses)}"

    def item(self, number: int) -> Node:
        found: Node = self.crate["index"][str(number)]
        return found


def call(syntax: Syntax, path: str, function: Node, *scopes: Node) -> str:
    parameters, clause = syntax.generics(*scopes, function["generics"])
    inputs = [node for _, node in function["sig"]["inputs"]]
    types = [syntax.type(node) for node in inputs]
    # With no `self`, the result must be told that it borrows from the first argument.
    first = function["sig"]["inputs"][:1]
    if first and (first[0][0] == "self" or len(inputs) == 1):
        syntax = replace(syntax, elided="'this")
        types[0] = syntax.type(inputs[0])
    names = [f"a{index}" for index in range(len(types))]
    declared = ", ".join(f"{name}: {kind}" for name, kind in zip(names, types))
    const = "const " if function["header"]["is_const"] else ""
    output = syntax.type(function["sig"]["output"])
    body = f"{path}({', '.join(names)})"
    return f"{const}fn f{parameters}({declared}) -> {output} {clause} {{ {body} }}"


def shape(syntax: Syntax, item: Node, kind: Node | str) -> tuple[str, str, bool]:
    """A struct's or a variant's pattern, its fields with their types, and whether it can be made."""
    form, value = tagged(kind)
    is_tuple = form == "tuple"
    numbers = value if is_tuple else value["fields"] if value else []
    hidden = None in numbers or (
        value and not is_tuple and value["has_stripped_fields"]
    )
    fields = [syntax.item(number) for number in numbers if number is not None]
    typed = "".join(
        f"a{field['name']}: {syntax.type(field['inner']['struct_field'])}, "
        for field in fields
    )
    named = "".join(f"{field['name']}: a{field['name']}, " for field in fields)
    if hidden or "non_exhaustive" in item["attrs"]:
        return f" {{ {named}.. }}", typed, False
    if is_tuple:
        return f"({', '.join('a' + field['name'] for field in fields)})", typed, True
    return f" {{ {named}}}" if value else "", typed, True


def data(syntax: Syntax, path: str, item: Node) -> Iterator[tuple[str, str]]:
    """Uses of the fields and variants of a struct or an enum."""
    kind, inner = tagged(item["inner"])
    parameters, clause = syntax.generics(inner["generics"])
    own = path + angled(parameter["name"] for parameter in inner["generics"]["params"])
    syntax = replace(syntax, self_type=own)
    cases = [(path, item, inner.get("kind"))]
    if kind == "enum":
        variants = map(syntax.item, inner["variants"])
        cases = [
            (f"{path}::{v['name']}", v, v["inner"]["variant"]["kind"]) for v in variants
        ]
        yield path, f"use {path}::*;"
    arms = []
    for name, case, form in cases:
        pattern, typed, can_make = shape(syntax, case, form)
        arms.append(f"{name}{pattern} => {{}}")
        if can_make:
            yield (
                name,
                f"fn f{parameters}({typed}) -> {own} {clause} {{ {name}{pattern} }}",
            )
        elif typed:
            bound = "".join(f"{field}, " for field in re.findall(r"\b(a\w+): ", typed))
            body = f"fn g{parameters}({typed}) {{}} if let {name}{pattern} = x {{ g({bound}) }}"
            yield name, f"fn f{parameters}(x: {own}) {clause} {{ {body} }}"
    if kind == "enum" and "non_exhaustive" not in item["attrs"]:
        yield (
            path,
            f"fn f{parameters}(x: {own}) {clause} {{ match x {{ {' '.join(arms)} }} }}",
        )


def implementation(syntax: Syntax, path: str, block: Node) -> Iterator[tuple[str, str]]:
    """Uses of an `impl` block."""
    own = replace(syntax, elided="'inner").type(block["for"])
    syntax = replace(syntax, self_type=own)
    members = [
        syntax.item(number)
        for number in block["items"]
        if str(number) in syntax.crate["index"]
    ]
    if not (trait := block["trait"]):
        for member in members:
            kind, inner = tagged(member["inner"])
            name, full = f"{path}::{member['name']}", f"<{own}>::{member['name']}"
            if kind == "function":
                yield name, call(syntax, full, inner, block["generics"])
            else:
                yield name, f"const _: {syntax.type(inner['type'])} = {name};"
    elif (short := trait["path"].split("::")[-1]) not in UNNAMEABLE:
        syntax = replace(syntax, elided="'this")
        parameters, clause = syntax.generics(block["generics"])
        types = [
            f"{member['name']} = {syntax.type(member['inner']['assoc_type']['type'])}"
            for member in members
            # Which iterator a collection gives is its own affair.
            if "assoc_type" in member["inner"] and member["name"] != "IntoIter"
        ]
        bound = syntax.path(trait, types)
        yield (
            f"{path}: {short}",
            f"fn f{parameters}(x: {own}) -> impl {bound} {clause} {{ x }}",
        )


def uses(syntax: Syntax, path: str, number: int) -> Iterator[tuple[str, str]]:
    """Each name under a public path, with code that uses it."""
    yield path, f"use {path} as name;"
    if str(number) not in syntax.crate["index"]:
        return
    item = syntax.item(number)
    kind, inner = tagged(item["inner"])
    match kind:
        case "function":
            yield path, call(syntax, path, inner)
        case "constant":
            yield path, f"const _: {syntax.type(inner['type'])} = {path};"
        case "static":
            yield path, f"static S: &{syntax.type(inner['type'])} = &{path};"
        case "type_alias" if not inner["generics"]["params"]:
            yield path, f"fn f(x: {syntax.type(inner['type'])}) -> {path} {{ x }}"
        case "struct" | "enum":
            yield from data(syntax, path, item)
            for block in (syntax.item(id)["inner"]["impl"] for id in inner["impls"]):
                if not block["blanket_impl"] and not block["is_negative"]:
                    yield from implementation(syntax, path, block)


def examples(text: str) -> Iterator[str]:
    """The Rust examples in some Markdown, each as a function on one line."""
    for language, code in re.findall(r"^```(\S*)\n(.*?)^```", text, re.M | re.S):
        if language in ("", "rust", "no_run", "rust,no_run"):
            code = re.sub(r"^\s*#( |$)|(^|\s)//.*", "", code, flags=re.M)
            code = code.replace("\\\n", "").replace("\n", " ")
            yield f"fn f() {{ let _ = || {{ {code} }}; }}"


def main(files: list[Path]) -> None:
    crates = [json.loads(file.read_text()) for file in files if file.suffix == ".json"]
    public: dict[str, str] = {}
    lines: list[tuple[str, str]] = []
    found = []
    for crate in crates:
        root = crate["index"][str(crate["root"])]
        for path, number in public_items(crate, root, root["name"]):
            public.setdefault("::".join(crate["paths"][str(number)]["path"]), path)
            found.append((crate, path, number))
        for item in crate["index"].values():
            if item["crate_id"] == 0:
                name = f"example of {item['name']} in {root['name']}"
                lines += ((name, code) for code in examples(item["docs"] or ""))
    for crate, path, number in found:
        lines += uses(Syntax(crate, public), path, number)
    for page in (file for file in files if file.suffix == ".md"):
        lines += (
            (f"example in {page.name}", code) for code in examples(page.read_text())
        )
    print("#![allow(warnings)]")
    for name, code in lines:
        print(f"const _: () = {{ {code} }}; // {name}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])

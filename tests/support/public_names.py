"""Every public name that `game.rules` defines, with the parameters of those that are called."""

import ast
import inspect
import pkgutil
from enum import Enum
from importlib import import_module

import game.rules


def signature(thing):
    """Each parameter's name: after `*` if it cannot be positional, before `=` if it is optional."""
    is_class = inspect.isclass(thing) and not issubclass(thing, Enum)
    if not (
        is_class or inspect.isfunction(thing) or (callable(thing) and hasattr(thing, "__wrapped__"))
    ):
        return []
    return [
        ("*" if each.kind is each.KEYWORD_ONLY else "")
        + each.name
        + ("" if each.default is each.empty else "=")
        for each in inspect.signature(thing).parameters.values()
    ]


def look_up(path):
    """`module:Class.member`. A field is found on its class even if it has no default there."""
    module, _, names = path.partition(":")
    thing = import_module(module)
    for name in names.split("."):
        thing = None if _is_field(thing, name) else getattr(thing, name)
    return thing


def _is_field(owner, name):
    return any(
        name in vars(each).get("__annotations__", ()) for each in getattr(owner, "__mro__", ())
    )


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{member}" for member in _defined(node.body))
        targets = [node.target] if isinstance(node, ast.AnnAssign) else getattr(node, "targets", [])
        yield from (target.id for target in targets if isinstance(target, ast.Name))


def public_names():
    for module in pkgutil.walk_packages(game.rules.__path__, "game.rules."):
        for name in _defined(ast.parse(inspect.getsource(import_module(module.name))).body):
            if not any(part.startswith("_") for part in name.split(".")):
                yield f"{module.name}:{name}"


if __name__ == "__main__":
    for path in public_names():
        print(path, *signature(look_up(path)))

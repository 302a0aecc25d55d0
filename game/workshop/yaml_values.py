"""A value as ruamel.yaml writes it, in the style of the game's own files."""

import io
import re
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

LONGEST_IN_BRACES = 60
ENTRY_DEPTH = 2  # a kind, then an id

_SAFE_UNQUOTED = re.compile(r"[^\W\d_]([\w '.!-]*[\w.!])?|-?[0-9]+%")
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")  # to other YAML readers


def inline(value: Any) -> str:
    """On one line, fit to stand inside brackets."""
    return _dumped(_styled([value], flow=True)).strip()[1:-1]


def block(key: str, value: Any, depth: int, step: int) -> str:
    """`key: value`, over several lines if need be. `depth` counts the keys down to this one."""
    return _dumped(CommentedMap({_styled(key): _styled(value, depth=depth)}), step).rstrip("\n")


def _styled(value: Any, flow: bool = False, depth: int = 0) -> Any:
    if isinstance(value, str):
        if "\n" in value and not flow:
            return LiteralScalarString(value.rstrip("\n") + "\n")
        unquoted = _SAFE_UNQUOTED.fullmatch(value) and value.casefold() not in _NOT_TEXT
        return value if unquoted else DoubleQuotedScalarString(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, dict | list):
        return value
    flow = flow or (depth > ENTRY_DEPTH and len(inline(value)) <= LONGEST_IN_BRACES)
    styled: Any
    if isinstance(value, dict):
        pairs = ((_styled(key), _styled(each, flow, depth + 1)) for key, each in value.items())
        styled = CommentedMap(pairs)
    else:
        styled = CommentedSeq(_styled(each, flow=True) for each in value)
    if flow:
        styled.fa.set_flow_style()
    return styled


def _dumped(data: Any, step: int = 2) -> str:
    yaml, out = YAML(), io.StringIO()
    yaml.width = 1_000_000
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    yaml.indent(mapping=step, sequence=step + 2, offset=step)
    yaml.representer.add_representer(
        type(None), lambda writer, _: writer.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    yaml.dump(data, out)
    return out.getvalue()

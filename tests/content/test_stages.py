"""`content check` on stage directions and allies."""

import pytest

from game.content.problems import BadFile
from tests.support.campaigns import with_pack

PACK = """
encounters:
  raditz:
    text: He lands. He waves.
    stage:
      - {who: radits, do: enter}
      - {who: raditz, do: pose, cue: waves}
      - {who: raditz, do: fire, to: krillin, cue: lands}
      - {do: fall}
    gain: {stage: [{do: shake}]}
allies:
  raditz: {assist: kamehameha}
"""


def test_each_fault_is_named(tmp_path):
    with pytest.raises(BadFile) as caught:
        with_pack(tmp_path, PACK)
    for cause in (
        "Direction 1: 'radits' is not you, ally, a character or a picture. Did you mean 'raditz'?",
        "Direction 2: `pose` needs `pose`.",
        "Direction 3: 'lands' is not in the text, or comes before the last cue.",
        "Direction 3: 'krillin' is not on stage.",
        "Direction 4: `fall` needs `who`.",
        "A stage is shown with a `text`",
        "Give 'kamehameha' `uses: 1`.",
    ):
        assert cause in str(caught.value)


def test_a_pack_may_reword_a_staged_scene(tmp_path):
    pack = "encounters: {raditz: {text: Hello., choices: {fight: {fight: {spared: {text: Ow.}}}}}}"
    catalogue = with_pack(tmp_path, pack)
    assert (catalogue.encounters["raditz"].text, catalogue.warnings) == ("Hello.", [])

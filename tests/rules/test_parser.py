"""Whatever is typed: commands that can be spelt and read again, or a word that is named."""

from hypothesis import given
from hypothesis import strategies as st

from game.rules.parser import Unknown, lexicon, read_line, read_word, spell, split_words
from tests.support.random_fights import NOISE
from tests.support.ring import COMBO, SAIYAN, fight

TURN = fight(a=SAIYAN).now
COUNT = fight("A: split 2; B: pass; A: zap").now
PHRASES = st.sampled_from(sorted(lexicon(TURN.match, 0).phrases))
WORDS = PHRASES | st.sampled_from([*NOISE, COMBO]) | st.text(max_size=4)


@given(st.lists(WORDS, max_size=5).map(" ".join))
def test_a_line_is_commands_that_read_back_or_names_its_unknown_word(text):
    try:
        commands = read_line(TURN, 0, text)
    except Unknown as unknown:
        assert unknown.word in split_words(text)
        return
    for command in commands:
        assert read_line(TURN, 0, spell(TURN.match, 0, command)) == [command]


@given(PHRASES, st.sampled_from([" ", "  ", "-", "_", "\t"]))
def test_case_and_spacing_change_nothing(phrase, space):
    assert read_line(TURN, 0, phrase.upper().replace(" ", space)) == read_line(TURN, 0, phrase)


@given(st.lists(WORDS, min_size=1, max_size=5).map(" ".join).map(split_words).filter(bool))
def test_a_count_always_takes_a_word_and_never_more_than_were_typed(words):
    assert 1 <= read_word(COUNT, words).length <= len(words)

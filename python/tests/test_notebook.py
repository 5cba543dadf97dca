import dataclasses
import json
import pickle
from html.parser import HTMLParser

import nonorow
import pytest
from nonorow import Board, Book, Puzzle


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], {}, ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(attrs)

    def handle_data(self, data):
        self.text += data


def test_a_hint_shows_the_board_as_it_was_and_stays_plain_data(corner):
    board = Board(corner)
    hint = board.hint()
    shown = hint._repr_html_()
    assert Parsed(shown).tags.count("svg") == 1
    assert hint.reason in Parsed(shown).text
    board.set(1, 1, 1)
    assert hint._repr_html_() == shown
    assert pickle.loads(pickle.dumps(hint)) == hint
    assert json.loads(json.dumps(dataclasses.asdict(hint)))["reason"] == hint.reason
    assert "script" not in Parsed(dataclasses.replace(hint, reason="<script>")._repr_html_()).tags


def test_an_explanation_shows_each_step_while_there_is_room(corner):
    explanation = Board(corner).explain()
    shown = Parsed(explanation._repr_html_())
    assert shown.tags.count("svg") == len(explanation)
    assert all(step.reason in shown.text for step in explanation)

    wedge = Puzzle.from_picture([[x <= y for x in range(80)] for y in range(80)])
    explanation = Board(wedge).explain()
    html = explanation._repr_html_()
    assert 0 < html.count("<svg") < len(explanation)
    assert len(html) < 2_200_000
    assert explanation.steps[-1].reason in html


def test_a_book_shows_in_a_frame_that_its_text_cannot_leave(corner):
    book = Book([corner], title="'></iframe><script>&amp;", title_page=True)
    shown = Parsed(book._repr_html_())
    assert (shown.tags, shown.attributes["srcdoc"]) == (["p", "iframe"], book.render())


def test_each_option_of_a_book_changes_it():
    flag = Puzzle.from_picture([[1, 2]]).with_metadata(title="Flag")
    options = [{}, {"paper": "a5"}, {"gutter": 4.5}, {"rules": True}, {"title_page": True}]
    options += [{"title_page": True, "author": "Ann"}, {"puzzle_titles": True}, {"symbols": False}]
    assert len({Book([flag], **option).render() for option in options}) == len(options)
    with pytest.raises(nonorow.InvalidArgumentError, match="gutter"):
        Book([flag], gutter=500)

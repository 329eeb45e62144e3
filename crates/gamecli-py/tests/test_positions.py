"""Positions as values, and their moves."""

import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import gamecli
from gamecli import blokus, reversi


def positions_of_a_game(start: gamecli.Position) -> list[gamecli.Position]:
    generator, positions = np.random.default_rng(1), [start]
    while not positions[-1].finished:
        positions.append(positions[-1].play(generator.choice(positions[-1].legal_indices())))
    return positions


STARTS = [
    reversi.Position(),
    reversi.Position(rules="contest"),
    blokus.Position(),
    blokus.Position("duo", rules="contest"),
    blokus.Position("two-player", fixed_corners=True),
]


@pytest.mark.parametrize("start", STARTS, ids=lambda it: f"{it.variant}-{it.rules}")
def test_a_position_is_a_value(start: gamecli.Position) -> None:
    positions = positions_of_a_game(start)
    assert len(set(positions)) == len({position.key for position in positions}) == len(positions)
    for position in positions:
        evaluated = eval(repr(position), {"reversi": reversi, "blokus": blokus})
        for same in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position), evaluated):
            assert (same, hash(same), type(same)) == (position, hash(position), type(start))
            assert (same.to_move, same.score) == (position.to_move, position.score)
        assert np.array_equal(np.flatnonzero(position.legal_mask()), position.legal_indices())
        for name, index in zip(
            position.legal_moves()[::40], position.legal_indices()[::40], strict=True
        ):
            assert position.play(name) == position.play(index)
    assert [position.winner is None for position in positions[-2:]] == [True, False]
    assert (positions[-1].to_move, positions[-1].legal_moves()) == (None, [])
    assert start != start.to_text()
    with pytest.raises(AttributeError):
        start.to_move = "O"  # type: ignore[misc]


def test_a_reversi_move() -> None:
    start = reversi.Position()
    position = start.play("f5")
    assert (start.to_move, position.to_move, position.score) == ("X", "O", {"X": 4, "O": 1})
    assert position.legal_moves() == ["f4", "d6", "f6"]
    assert position == start.play(37) == start.play("5F") == start.play(np.int8(37))
    assert (position.to_array().dtype.name, position.to_array()[3:5, 3:6].tolist()) == (
        "int8",
        [[-1, 1, 0], [1, 1, 1]],
    )
    assert (reversi.move_index("f5"), reversi.move_name(37)) == (37, "f5")
    assert start.play("d3", "c3", "c4") == start.play("c4", "c3", "d3")


def test_a_forced_pass_may_be_played_or_left_out() -> None:
    blocked = reversi.Position().play("d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1")
    assert blocked.to_move == "O"
    assert blocked == blocked.play("pass") == blocked.play(64)
    assert hash(blocked) == hash(blocked.play("pass"))
    assert blocked.play("e3") == blocked.play("pass", "e3")


def test_a_blokus_move() -> None:
    start = blokus.Position("duo")
    assert (start.legal_mask().shape, start.legal_mask().sum()) == ((13_729,), 414)
    assert blokus.Position("classic").legal_mask().shape == (30_433,)
    position, index = start.play("(5,5) (5,6)"), blokus.move_index("(5,5) (5,6)")
    assert position == start.play("e10,f10") == start.play(index)
    assert (position.to_move, position.score) == ("O", {"P": 2, "O": 0})
    assert np.array_equal(position.to_array(), blokus.move_cells()[index])
    assert set(position.pieces_left("O")) - set(position.pieces_left("P")) == {"2"}
    surrendered = blokus.Position(rules="contest").play("e10", "j5", "pass", "k4,l4")
    assert surrendered.to_move == pickle.loads(pickle.dumps(surrendered)).to_move == "O"


@pytest.mark.parametrize(
    ("start", "move", "code"),
    [
        (reversi.Position(), "a1", "no-flip"),
        (reversi.Position(), "d4", "occupied"),
        (reversi.Position(), "pass", "pass-with-legal-move"),
        (reversi.Position(), "i9", "off-board"),
        (reversi.Position(), "\udc80", "syntax"),
        (reversi.Position(), 37 + 256, "off-board"),
        (reversi.Position(), -1, "off-board"),
        (reversi.Position(), 10**30, "off-board"),
        (blokus.Position(), 0, "start-not-covered"),
        (blokus.Position(), 13_729, "off-board"),
        (blokus.Position(), "(5,5) (6,6)", "not-a-piece"),
    ],
)
def test_an_illegal_move_names_its_rule(
    start: gamecli.Position, move: int | str, code: str
) -> None:
    assert not start.is_legal(move)
    with pytest.raises(gamecli.IllegalMove) as caught:
        start.play(move)
    assert caught.value.code == code


def test_bad_arguments_are_refused() -> None:
    with pytest.raises(TypeError, match="an int or a str, not float"):
        reversi.Position().play(37.0)  # type: ignore[arg-type]
    with pytest.raises(ValueError, match="choose from duo"):
        blokus.Position("reversi")
    with pytest.raises(ValueError, match="choose from reversi, duo"):
        gamecli.Game([], "othello")
    with pytest.raises(ValueError, match="expected"):
        reversi.Position.from_text("XO")
    with pytest.raises(ValueError, match="moves the starting cells"):
        blokus.Position().transformed("rotate90")
    for at in (2, -1):
        with pytest.raises(ValueError, match=f"no move {at}, only 0 to 1"):
            gamecli.Game(["f5"]).draw(at=at)


def test_the_images_of_a_position_share_a_canonical_one() -> None:
    start = reversi.Position()
    assert len({start.play(move).canonical() for move in start.legal_moves()}) == 1
    assert start.symmetries() == ["identity", "rotate180", "transpose", "anti-transpose"]
    assert blokus.Position().symmetries() == ["identity", "transpose"]


@pytest.mark.parametrize("start", STARTS[::2], ids=lambda it: it.variant)
def test_positions_and_games_draw_themselves(start: gamecli.Position) -> None:
    move = start.legal_moves()[0]
    game = gamecli.Game([move], start.variant, tags={"Event": "<script>"})
    assert start._repr_svg_() != start.play(move)._repr_svg_()
    for picture in (start._repr_svg_(), game._repr_svg_() or ""):
        assert ElementTree.fromstring(picture).tag.endswith("svg")
        assert "<script>" not in picture
    assert start.draw("png").startswith(b"\x89PNG")
    assert "to move" in str(start)
    assert "<html" in game.draw("html")

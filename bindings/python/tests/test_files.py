"""Files as people save them."""

import betza
import pytest

GAMES = '[Event "Å"]\n\n1. e4 e5 1-0\n\n[Event "b"]\n\n1. e5 *\n\n[Variant "Shogi"]\n\n1. P-7f *\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_variant_loads_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "variants.ini"
    path.write_bytes("[one:gardner]\r\n[two:chess]\r\ndoubleStep = false\r\n".encode(encoding))
    assert betza.Board(betza.load(f"{path}:two")).perft(1) == betza.Board(betza.load(path, "two")).perft(1) == 12
    with pytest.raises(betza.VariantError, match="several"):
        betza.load(path)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_a_faulty_game_costs_no_other(tmp_path, encoding):
    path = tmp_path / "games.pgn"
    path.write_text(GAMES, encoding)
    games = betza.read_games(path)
    assert next(games).headers == {"Event": "Å", "Result": "1-0"}
    with pytest.raises(betza.RecordError, match="games.pgn:5: move 1"):
        next(games)
    assert [(game.variant.name, str(game.peek())) for game in games] == [("shogi", "c3c4")]


def test_a_dropped_right_is_a_warning():
    with pytest.warns(UserWarning, match="dropped"):
        assert betza.Board(fen="4k3/8/8/8/8/8/8/4K3 w K - 0 1").castling_partners() == []

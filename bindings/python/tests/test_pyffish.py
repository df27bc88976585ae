"""`betza.pyffish` beside pyffish. `scripts/compare_binding.py` does the same along whole games."""

import betza.pyffish as sf
import pytest

import pyffish

START = "startpos"


def test_every_name_is_there():
    names = [name for name in dir(pyffish) if not name.startswith("_")]
    assert [name for name in names if not hasattr(sf, name)] == []
    assert all(getattr(sf, name) == getattr(pyffish, name) for name in names if name.isupper())
    assert sf.version() == pyffish.version()


def test_the_kept_game_never_leaks_into_another():
    moves = ["e2e4", "e7e5", "g1f3"]
    for variant in ["chess", "3check", "chess"]:
        for line in [moves, moves[:1], [*moves[:2], "b1c3"], moves, [], ["d2d4"], moves]:
            assert sf.get_fen(variant, START, line) == pyffish.get_fen(variant, START, line)
    with pytest.raises(ValueError, match="Invalid move"):
        sf.get_fen("chess", START, ["e2e4", "e2e4"])
    assert sf.get_fen("chess", START, moves) == pyffish.get_fen("chess", START, moves)


@pytest.mark.parametrize(
    ("variant", "moves"),
    [
        ("chess", "g1f3 g8f6 f3g1 f6g8 " * 2),
        ("shogi", "h2g2 b8c8 g2h2 c8b8 " * 3),
        ("minishogi", "e1e2 a5a4 e2e1 a4a5 " * 3),
        ("janggi", "e2e2 e9e9"),
        ("chess", "f2f3 e7e5 g2g4 d8h4"),
    ],
)
def test_endings_have_its_values(variant, moves):
    arguments = (variant, START, moves.split())
    for name in ["is_optional_game_end", "is_immediate_game_end"]:
        ours, theirs = getattr(sf, name)(*arguments), getattr(pyffish, name)(*arguments)
        assert ours == (theirs if theirs[0] else (False, 0))
    assert sf.game_result(*arguments) == pyffish.game_result(*arguments)


def test_variant_path_loads_a_file(tmp_path):
    path = tmp_path / "variants.ini"
    path.write_text("[slow:chess]\ndoubleStep = false\n")
    sf.set_option("VariantPath", str(path))
    sf.set_option("Threads", 2)
    assert len(sf.legal_moves("slow", START, [])) == 12 and "slow" in sf.variants()
    with pytest.raises(ValueError, match="No such option"):
        sf.set_option("Colour", 1)
    with pytest.raises(ValueError, match="no variant"):
        sf.start_fen("unknown")

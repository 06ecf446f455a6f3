import pytest

import nurikave as nk
from nurikave.printing import png_sheet


@pytest.mark.parametrize("side", range(3, 9))
def test_a_drafts_label_is_never_cut(side, tmp_path, monkeypatch):
    written = []
    monkeypatch.setattr(
        png_sheet._PngCanvas, "_write", lambda _, text, *a, **k: written.append(text)
    )
    nk.write(nk.Puzzle("nurikabe", side, side, {(0, 0): None}), tmp_path / "a.png", drafts=True)
    assert f"Nurikabe {side}×{side} · draft: several solutions" in written

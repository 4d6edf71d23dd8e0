"""Where the files that ship beside the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def shipped(name: str) -> Path:
    """`sql`, `views` and `streamlit_app.py` lie inside the package in a wheel, and next to it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).exists() else _PACKAGE.parent / name

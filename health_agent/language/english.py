"""Plain English, for pages and logs that have no Chinese."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves HRV as it is."""
    return text[:1].upper() + text[1:]

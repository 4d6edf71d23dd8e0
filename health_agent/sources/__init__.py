"""One module a format: bytes in, typed rows and rejected rows out. No database."""

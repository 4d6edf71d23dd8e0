"""Importing: a source's rows are stored as they are, then reconciled into days, nights and sessions."""

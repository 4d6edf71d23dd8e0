"""How runs of terms become dates, windows, amounts, thresholds and kinds of day."""

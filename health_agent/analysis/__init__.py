"""Pure functions over days, samples and sets."""

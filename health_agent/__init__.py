"""Ask your own health data questions, and trust the answers. The command line is public; no module is."""

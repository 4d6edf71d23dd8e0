"""What may be said. Pure."""

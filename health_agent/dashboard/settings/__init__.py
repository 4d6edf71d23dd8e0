"""The Settings page: its forms, and the fields that they share."""

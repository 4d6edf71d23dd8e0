"""What the dashboard's pages share. The pages themselves are in `views/`."""

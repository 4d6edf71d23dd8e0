"""PostgreSQL: the private server, migrations, writing and reading."""

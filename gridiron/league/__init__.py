"""A league of sixteen teams, kept in one SQLite file: seasons, playoffs and offseasons."""

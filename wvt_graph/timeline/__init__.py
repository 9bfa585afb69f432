"""Videos by topic and period: a table, a figure, and the methods behind both."""

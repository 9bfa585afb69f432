"""Columns of text to values. A parser gives null for a cell that it cannot read."""

"""Titles and tags turned into words and terms, in every script."""

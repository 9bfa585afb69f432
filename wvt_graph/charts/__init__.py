"""Figures as SVG text, for files and for pages."""

"""Measurements of speed and quality. Each module runs with `python -m`."""

"""Algorithm 2 of Cao et al.: follows topics slot by slot, and tells of their turns."""

"""Wu et al. 2011: the events within one subject, and how they lead to each other."""

"""The stages in which the default method departs from Cao et al. 2011."""

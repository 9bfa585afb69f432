"""The brief: which topics are news, and how that is put on one page."""

"""The stages in which `--method paper` follows Cao et al. 2011 and the default does not."""

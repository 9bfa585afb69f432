"""An analyst's corrections: laid over the mined result, and lifted whenever that changes."""

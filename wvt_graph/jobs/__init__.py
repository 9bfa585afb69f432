"""What each command does, as short functions over the stages."""

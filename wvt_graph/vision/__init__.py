"""Footage: media files in; keyframes, aligned copies and near-duplicate keyframe clusters out."""

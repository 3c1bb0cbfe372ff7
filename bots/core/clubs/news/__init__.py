"""What a group is told of its matches."""

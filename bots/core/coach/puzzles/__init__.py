"""A person's mistakes, set up again to solve."""

"""The course: its levels as data, and how a try at one is judged."""

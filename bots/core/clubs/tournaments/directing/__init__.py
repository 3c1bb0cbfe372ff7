"""The Organise menu: what an organiser or an admin can do. The group is told of each act."""

"""The stored values. Nothing here touches a database."""

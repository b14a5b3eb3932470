"""What crosses between the application and an adapter: updates, replies and buttons."""

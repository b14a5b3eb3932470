"""The application: commands, storage, wording and delivery. It knows no platform."""

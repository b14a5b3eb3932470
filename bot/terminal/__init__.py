"""The subcommands of the command line. Each imports only what it needs, to start quickly."""

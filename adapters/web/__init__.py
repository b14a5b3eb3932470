"""The read-only web server."""

from adapters.web.server import serving

__all__ = ["serving"]

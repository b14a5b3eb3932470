"""Translation to and from each platform: no rule and no wording."""

"""In a team event, the usual names of three settings stand for the teams' own."""

from collections.abc import Mapping

from engine.tournament.settings import SETTINGS, TEAM_FORMATS, FormatName, Settings


def for_teams(given: Mapping[str, str | None], current: Settings) -> dict[str, str | None]:
    """So `tiebreaks=`, `points=3-1-0` and `games=2` do what an organiser means by them."""
    chosen = given.get("format") or current.format
    meant = dict(given)
    if chosen not in TEAM_FORMATS:
        return meant
    if "tiebreaks" in meant:
        meant["team_tiebreaks"] = meant.pop("tiebreaks")
    if meant.get("points") in SETTINGS["match_points"].kind.examples:
        meant["match_points"] = meant.pop("points")
    if "games" in meant and chosen == FormatName.TEAM_ROUND_ROBIN:
        meant["cycles"] = meant.pop("games")
        if current.games > 1:
            # It is left over from the format before, and would clash with this one.
            meant["games"] = "1"
    return meant

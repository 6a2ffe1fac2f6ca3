"""The operator's table of responsibilities."""

from pathlib import Path

from pydantic import BaseModel, Field

from tripdesk_booking.operator_files import read_file
from tripdesk_shared.contracts.cases import Category, Team


class TeamsFile(BaseModel):
    teams: list[Team] = Field(min_length=1)


def read_teams(path: Path) -> list[Team]:
    return read_file(path, TeamsFile).teams


def team_for(teams: list[Team], category: Category) -> Team:
    return next((team for team in teams if category in team.categories), teams[0])

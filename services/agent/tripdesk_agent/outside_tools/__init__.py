"""The agent as an MCP client: the operator's tool servers, and the ticket system."""

from tripdesk_agent.outside_tools.case_desk import CaseDesk
from tripdesk_agent.outside_tools.settings import OutsideToolSettings
from tripdesk_agent.outside_tools.tools import OutsideTool, OutsideTools

__all__ = ["CaseDesk", "OutsideTool", "OutsideToolSettings", "OutsideTools"]

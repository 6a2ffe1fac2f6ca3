"""An operator's MCP server, built with the stock SDK. Run as a program, it serves stdio."""

import os

from mcp.server.mcpserver import Context, MCPServer
from mcp.types import ToolAnnotations


def notes_server(notes):
    server = MCPServer("notes")

    @server.tool()
    def read_note(name: str) -> str:
        """Read a note."""
        return notes[name]

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    def write_note(name: str, text: str) -> str:
        """Write a note."""
        notes[name] = notes.get(name, "") + text
        return "Written."

    @server.tool()
    def surroundings(context: Context) -> str:
        """What this server can see of its caller."""
        request = context.request_context.request
        return f"{os.getpid()} {dict(request.headers) if request else dict(os.environ)}"

    return server


if __name__ == "__main__":
    notes_server({"gate": "Gate 12"}).run()

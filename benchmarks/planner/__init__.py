"""The planner: valid plans, solver quality, time and memory."""

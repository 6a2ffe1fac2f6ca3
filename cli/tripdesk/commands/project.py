"""Commands on an operator's folder. The agent's package does the work, and reads the arguments."""

import os
import sys

import typer

PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
SUMMARIES = {
    "init": "Make a folder for your own flows, examples, replies, policies and fare rules.",
    "train": "Check such a folder, and train local understanding on its examples.",
    "export": "Pack such a folder, or write its examples for fine-tuning.",
}


def project(context: typer.Context) -> None:
    module = ["-P", "-m", "tripdesk_agent.project"]
    os.execv(sys.executable, [sys.executable, *module, context.info_name or "", *context.args])

"""Quality of policy search and answers. Speed is in `benchmarks.policy_speed`."""

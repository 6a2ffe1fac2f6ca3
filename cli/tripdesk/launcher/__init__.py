"""What `tripdesk up` needs to run the services as child processes."""

"""Builds the parts and joins them: one module for each subcommand."""

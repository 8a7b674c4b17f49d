"""Sound devices, each driven by a process of its own that can be replaced."""

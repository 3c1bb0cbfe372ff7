"""The core, the adapters around it, and the command line that starts them."""

"""The built-in gates, one module each. They use the public API and import torch only when they run."""

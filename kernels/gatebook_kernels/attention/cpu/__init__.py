"""The CPU decode kernel, which is generated for its shapes and compiled on first use by llvmlite."""

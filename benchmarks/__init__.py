"""Speed and memory, a module for each figure. docs/performance.md has the method."""

"""The book's pages and files."""

"""What `fourtop serve --demo` shows."""

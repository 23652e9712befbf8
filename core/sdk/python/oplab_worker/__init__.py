"""The process in which Oplab runs Python code that users wrote."""

"""Helpers that operators expect beside them."""

"""What CANN adds to the package of operator implementations."""

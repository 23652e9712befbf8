"""What Oplab's versions of the vendor's Python packages, which lie beside this one, have in common."""

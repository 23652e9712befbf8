"""The jobs that test TBE operators, written in the DSL or in TIK."""

# An open quote does not make it a newer Python.
# verdict: error
# says: line 5: unterminated

print(f"print this generation {1})

// It prints nothing.
// verdict: wrong
// says: did not print 5 rows

int main() {}

// It prints nothing.
// verdict: wrong
// says: The program printed nothing

int main() {}

// A compiler's error.
// verdict: error
// says: The build failed
// says: oops

int main() { oops }

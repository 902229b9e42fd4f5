// It ends before it answers.
// verdict: error
// says: status 3

int main() { return 3; }

// Stands in for libstdc++-6.dll.
int centre_of_the_spiral() { return 1; }

// Prints squares1.txt. It must build under whatever standard and warnings $CXX has.
#include <fstream>
#include <iostream>

int main() {
    std::ifstream file("squares1.txt");
    std::cout << file.rdbuf();
}
